// The grid of cells.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { filled, isVariant } from "../game/game.js";
import { range, sideOf } from "../game/geometry.js";
import { peersOf } from "../game/structure.js";
import { NUMBERS } from "../game/symbols.js";
import { help, isPlayable } from "../state/help.js";
import { figures, select, selected } from "../state/play.js";
import { drawing, isSetting } from "../state/setter.js";
import { Lines } from "./Lines.js";
import { Overlay } from "./Overlay.js";
import { Square } from "./Square.js";
import { isZoomed, panTo } from "./zoom.js";
import { followDrag, preventFling, tapCell } from "./drags.js";
import { focusBoard } from "./focus.js";
import { hasCorners, marksAcross } from "./layout.js";
import { picture, subjectOf } from "./picture.js";

export function Board(): JSX.Element {
  const shown = picture.value;
  const { box, symbols } = shown.game;
  const [side, digits] = [sideOf(box), filled(shown.game)];
  // Help has colours of its own, which the cursor's would blur.
  const isQuiet = help.value !== null;
  const peers = peersOf(shown.game, selected.value);
  const relationOf = (cell: number): "selected" | "twin" | "peer" | undefined => {
    if (cell === selected.value) return "selected";
    if (isQuiet || isSetting.value) return undefined;
    if (digits[cell] !== 0 && digits[cell] === digits[selected.value]) return "twin";
    return peers.has(cell) ? "peer" : undefined;
  };
  const selectTarget = (event: Event): void => {
    const cell = (event.target as Element).closest<HTMLElement>("[data-cell]")?.dataset.cell;
    if (cell === undefined) return;
    select(Number(cell));
    if (event instanceof MouseEvent) tapCell(Number(cell), event);
  };
  const isCornered = hasCorners(box, figures.value);
  const subject = subjectOf(shown) ?? selected.value;
  useLayoutEffect(() => void (isZoomed.value && panTo(subject)), [subject, isZoomed.value]);
  // Keys go to the selected cell, so that is the one that a screen reader has to be on.
  useLayoutEffect(() => {
    if (document.activeElement?.closest("[role=grid]")) focusBoard({ preventScroll: true });
  }, [selected.value]);
  const numbers = range(side).map((n) => <span>{n + 1}</span>);
  const classes = [
    "board",
    isQuiet && "quiet",
    isPlayable.value && "playable",
    isZoomed.value && "zoomed",
    symbols === NUMBERS && "numbers",
    isVariant(shown.game) || drawing.value ? "variant" : false,
    isCornered && "cornered",
    isSetting.value && "setting",
  ];

  return (
    <div class="frame">
      <div
        class={classes.filter(Boolean).join(" ")}
        style={{
          "--side": side,
          "--across": marksAcross(box),
          "--margin-cells": drawing.value?.margin ?? 0,
        }}
      >
        <div class="axis columns" aria-hidden="true">
          {numbers}
        </div>
        <div class="axis rows" aria-hidden="true">
          {numbers}
        </div>
        <div class="sheet">
          <div
            role="grid"
            aria-label={`Sudoku, ${side} by ${side}`}
            aria-readonly={!isPlayable.value}
            onFocusIn={selectTarget}
            onClick={selectTarget}
            onTouchMove={isSetting.value ? preventFling : undefined}
            onPointerDown={(event) => followDrag(event, event.currentTarget)}
          >
            {range(side).map((row) => (
              <div role="row">
                {range(side)
                  .map((column) => row * side + column)
                  .map((cell) => (
                    <Square
                      picture={shown}
                      cell={cell}
                      relation={relationOf(cell)}
                      sought={isQuiet ? undefined : digits[selected.value]}
                      clues={figures.value?.clues[cell]}
                      isCornered={isCornered}
                    />
                  ))}
              </div>
            ))}
          </div>
          <Lines />
          <Overlay box={box} arrows={shown.arrows} isCornered={isCornered} />
        </div>
      </div>
    </div>
  );
}
