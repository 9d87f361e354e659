// The straightened picture under the digits that were read, for a person to look over and correct.

import type { Scan, Verdict } from "ninefold/manual";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { type Game, filled, gameOf } from "../game/game.js";
import { indexOf, range, sideOf } from "../game/geometry.js";
import { digitOf, labelOf } from "../game/symbols.js";
import { IconButton, Tick } from "../panels/controls.js";
import { photo } from "../state/photo.js";
import { openGame } from "../state/sources.js";
import { perform } from "../state/task.js";
import { counted, sentence } from "../words.js";
import { ARROWS } from "./arrows.js";
import { Picture } from "./Picture.js";

const GLANCE_MS = 1000;
const ERASERS = ["Backspace", "Delete", "."];
const VERDICTS: Record<Verdict, string> = {
  unique: "The givens have one solution.",
  multiple: "The givens have several solutions: one may be missing. Cages and lines are not read.",
  unsolvable: "The givens have no solution: one may be misread, or be an answer of yours.",
};

/** These notes say what the marks and the verdict show already. */
const IS_SHOWN_OTHERWISE = /^(not sure|the givens as read have (no|several))/;

interface ReviewProps {
  scan: Scan;
  /** It keeps its corrections meanwhile. */
  isHidden: boolean;
  onCorners(): void;
}

export function Review({ scan, isHidden, onCorners }: ReviewProps): JSX.Element | null {
  const [game, setGame] = useState(() => gameOf(scan.puzzle));
  const [doubtful, setDoubtful] = useState(scan.doubtful.map((cell) => indexOf(game.box, cell)));
  const [chosen, choose] = useState<number | undefined>(doubtful[0]);
  const verdict = useVerdict(game);
  const cells = useRef<HTMLDivElement>(null);
  const [side, digits] = [sideOf(game.box), filled(game)];
  const isAnswer = (cell: number): boolean => game.entries[cell] !== 0;
  const shown = (digit: number): string => (digit === 0 ? "" : labelOf(game.symbols, digit));

  const put = (cell: number, digit: number, asAnswer = isAnswer(cell)): void => {
    const changed = (all: number[], value: number): number[] =>
      all.map((old, at) => (at === cell ? value : old));
    const [given, entry] = asAnswer ? [0, digit] : [digit, 0];
    setGame({
      ...game,
      givens: changed(game.givens, given),
      entries: changed(game.entries, entry),
    });
    setDoubtful(doubtful.filter((other) => other !== cell));
  };
  const type = (cell: number, event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    const digit = ERASERS.includes(event.key) ? 0 : digitOf(game.symbols, side, event.key);
    if (event.ctrlKey || event.metaKey || (!arrow && digit === undefined)) return;
    event.preventDefault();
    if (digit !== undefined) put(cell, digit);
    const next = cell + (arrow ? arrow.down * side + arrow.along : 0);
    cells.current?.querySelectorAll("button")[next]?.focus();
  };
  const describe = (cell: number, digit: number): string =>
    [
      `Row ${Math.floor(cell / side) + 1}, column ${(cell % side) + 1}`,
      `read as ${shown(digit) || "empty"}`,
      ...(isAnswer(cell) ? ["your answer"] : []),
      ...(doubtful.includes(cell) ? ["doubtful"] : []),
    ].join(", ");

  const notes = scan.notes.filter((note) => !IS_SHOWN_OTHERWISE.test(note));

  if (isHidden) return null;
  return (
    <>
      <p role="status">
        {doubtful.length > 0
          ? `Look at ${counted(doubtful.length, "marked cell")}, and tap any that is wrong. `
          : "Tap any cell that is wrong. "}
        {game.entries.some((entry) => entry !== 0) && "Your answers are on light blue. "}
        {verdict && VERDICTS[verdict]}
      </p>
      <div class="photo straightened" style={{ "--side": side }}>
        {scan.straightened && <Picture pixels={scan.straightened} />}
        <div ref={cells} class="read" role="group" aria-label="The digits that were read">
          {digits.map((digit, cell) => (
            <button
              aria-label={describe(cell, digit)}
              aria-current={cell === chosen}
              tabIndex={cell === (chosen ?? 0) ? 0 : -1}
              data-doubtful={doubtful.includes(cell)}
              onFocus={() => choose(cell)}
              onClick={() => choose(cell)}
              onKeyDown={(event) => type(cell, event)}
            >
              {digit !== 0 && <span class={isAnswer(cell) ? "answer" : ""}>{shown(digit)}</span>}
            </button>
          ))}
        </div>
      </div>
      {notes.length > 0 && <p class="faint">{notes.map(sentence).join(" ")}</p>}
      {chosen !== undefined && (
        <>
          <div class="corrections" role="group" aria-label="Correct the cell">
            {range(side).map((index) => (
              <button
                aria-pressed={digits[chosen] === index + 1}
                onClick={() => put(chosen, index + 1)}
              >
                {shown(index + 1)}
              </button>
            ))}
            <IconButton icon="erase" label="Empty" onClick={() => put(chosen, 0)} />
          </div>
          <Tick
            label="My own answer, not a printed digit"
            isOn={isAnswer(chosen)}
            isDisabled={digits[chosen] === 0}
            onChange={(isOn) => put(chosen, digits[chosen] ?? 0, isOn)}
          />
        </>
      )}
      <div class="row even">
        <button
          class="primary"
          onClick={() => void openGame(game).then(() => (photo.value = null))}
        >
          Use this puzzle
        </button>
        <button onClick={onCorners}>Move the corners</button>
      </div>
    </>
  );
}

/** Nothing while it is being found, or if that takes long. */
function useVerdict(game: Game): Verdict | undefined {
  const [judged, setJudged] = useState<{ game: Game; verdict?: Verdict }>();
  useEffect(() => {
    void perform("Checking", "The digits could not be checked", async (engine) => {
      const verdict = await engine.run("judge", game, GLANCE_MS).catch(() => undefined);
      setJudged({ game, verdict });
    });
  }, [game]);
  return judged?.game === game ? judged.verdict : undefined;
}
