// A generated puzzle, or an empty board.

import type { Level } from "ninefold/manual";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { emptyGame } from "../game/game.js";
import { LARGEST_SIDE, range, sideOf, usualBox } from "../game/geometry.js";
import { NUMBERS, choicesOf, spanOf } from "../game/symbols.js";
import { Choice } from "../panels/controls.js";
import { begin } from "../state/games.js";
import { game } from "../state/play.js";
import { generate } from "../state/sources.js";
import { capitalised } from "../words.js";
import { Dialog, type DialogProps, closeDialog } from "./Dialog.js";

const LEVELS: Level[] = ["easy", "medium", "hard", "expert", "extreme"];
const FIRST_SIDES = [9, 16];
const OTHER_SIDES = range(LARGEST_SIDE + 1).filter(
  (side) => usualBox(side) && !FIRST_SIDES.includes(side),
);

let lastLevel: Level = "medium";

/** A 4×4 is never harder than easy, and the techniques past hard are mostly for 9×9 alone. */
function levelsOf(side: number): Level[] {
  return LEVELS.slice(0, side === 9 ? undefined : side === 4 ? 1 : 3);
}

export function NewPuzzle({ onClose }: DialogProps): JSX.Element {
  const [side, setSide] = useState(sideOf(game.peek().box));
  const [wished, setWished] = useState(lastLevel);
  const [levels, box = game.peek().box] = [levelsOf(side), usualBox(side)];
  const level = levels.includes(wished) ? wished : (levels.at(-1) ?? "easy");
  const [liked, setLiked] = useState(game.peek().symbols);
  const alphabets = choicesOf(side);
  const symbols = alphabets.includes(liked) ? liked : (alphabets[0] ?? NUMBERS);
  const size = (n: number): string => `${n}×${n}`;
  const make = (): void => {
    lastLevel = wished;
    closeDialog();
    generate(box, level, symbols);
  };
  const clear = (): void => {
    closeDialog();
    begin(emptyGame(box, symbols));
  };
  return (
    <Dialog title="New puzzle" onClose={onClose}>
      <div class="row sizes">
        <Choice
          legend="Size"
          options={FIRST_SIDES.map((n) => ({ value: n, label: size(n) }))}
          value={side}
          onChange={setSide}
        />
        <select
          aria-label="Other sizes"
          value={OTHER_SIDES.includes(side) ? side : ""}
          onChange={({ currentTarget }) => setSide(Number(currentTarget.value))}
        >
          <option value="" disabled>
            Other…
          </option>
          {OTHER_SIDES.map((n) => (
            <option value={n}>{size(n)}</option>
          ))}
        </select>
      </div>
      {alphabets.length > 1 && (
        <Choice
          legend="Symbols"
          options={alphabets.map((value) => ({
            value,
            label: value === NUMBERS ? "Numbers" : spanOf(value, side),
          }))}
          value={symbols}
          onChange={setLiked}
        />
      )}
      <Choice
        legend="Level"
        options={LEVELS.map((name) => ({
          value: name,
          label: capitalised(name),
          disabled: !levels.includes(name),
        }))}
        value={level}
        onChange={setWished}
      />
      <div class="row even">
        <button class="primary" onClick={make}>
          Make a puzzle
        </button>
        <button onClick={clear}>Empty board</button>
      </div>
      <p class="faint">
        An empty board is for typing in your own. The game that you have now stays under Games.
      </p>
    </Dialog>
  );
}
