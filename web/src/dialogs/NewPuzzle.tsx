// A generated puzzle, or an empty board.

import type { Level, Variant } from "ninefold/manual";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { emptyGame, isBlank } from "../game/game.js";
import { LARGEST_SIDE, LARGEST_VARIANT, range, sideOf, usualBox } from "../game/geometry.js";
import { NUMBERS, choicesOf, spanOf } from "../game/symbols.js";
import { Choice, Tick } from "../panels/controls.js";
import { begin } from "../state/games.js";
import { game } from "../state/play.js";
import { startSetting } from "../state/setter.js";
import { generate } from "../state/sources.js";
import { capitalised } from "../words.js";
import { Dialog, type DialogProps, closeDialog } from "./Dialog.js";

const LEVELS: Level[] = ["easy", "medium", "hard", "expert", "extreme"];
const FIRST_SIDES = [9, 16];
/** No boxes fit these. */
const JIGSAW_SIDES = [5, 7];
const OTHER_SIDES = range(LARGEST_SIDE + 1).filter(
  (side) => (usualBox(side) || JIGSAW_SIDES.includes(side)) && !FIRST_SIDES.includes(side),
);
/** The rules that puzzles are made for. */
const VARIANTS: Variant[] = [
  "killer",
  "diagonal",
  "jigsaw",
  "windoku",
  "anti-knight",
  "thermo",
  "arrow",
  "kropki",
];

let lastLevel: Level = "medium";
let lastRules: Variant[] = [];

/** A grid below 6×6 is never harder than easy, and the techniques past hard are mostly for 9×9 alone. */
function levelsOf(side: number, isClassic: boolean): Level[] {
  return LEVELS.slice(0, side === 9 && isClassic ? undefined : side < 6 ? 1 : 3);
}

export function NewPuzzle({ onClose }: DialogProps): JSX.Element {
  const [side, setSide] = useState(sideOf(game.peek().box));
  const [wished, setWished] = useState(lastLevel);
  const [ticked, setTicked] = useState(lastRules);
  const box = usualBox(side) ?? [1, side];
  const isForced = (name: string): boolean => name === "jigsaw" && box[0] === 1;
  const rules = VARIANTS.filter((name) => ticked.includes(name) || isForced(name));
  const [showsVariants, setShowsVariants] = useState(rules.length > 0);
  const canMake = rules.length === 0 || side <= LARGEST_VARIANT;
  const levels = levelsOf(side, rules.length === 0);
  const level = levels.includes(wished) ? wished : (levels.at(-1) ?? "easy");
  const [liked, setLiked] = useState(game.peek().symbols);
  const alphabets = choicesOf(side);
  const symbols = alphabets.includes(liked) ? liked : (alphabets[0] ?? NUMBERS);
  const size = (n: number): string => `${n}×${n}${usualBox(n) ? "" : " jigsaw"}`;
  const make = (): void => {
    [lastLevel, lastRules] = [wished, ticked];
    closeDialog();
    generate(box, level, symbols, rules);
  };
  const clear = (): void => {
    closeDialog();
    begin(emptyGame(box, symbols));
  };
  const set = (): void => {
    clear();
    startSetting(rules);
  };
  const addRules = (): void => {
    closeDialog();
    startSetting(rules);
  };
  const canAddRules = !isBlank(game.peek()) && sideOf(game.peek().box) <= LARGEST_VARIANT;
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
      <details
        class="variants"
        open={showsVariants || rules.length > 0}
        onToggle={({ currentTarget }) => setShowsVariants(currentTarget.open)}
      >
        <summary>Variants{rules.length > 0 && `: ${rules.join(", ")}`}</summary>
        <div class="ticks">
          {VARIANTS.map((name) => (
            <Tick
              label={capitalised(name)}
              isOn={rules.includes(name)}
              isDisabled={isForced(name)}
              onChange={(isOn) =>
                setTicked(isOn ? [...ticked, name] : ticked.filter((other) => other !== name))
              }
            />
          ))}
        </div>
        <div class="row even">
          <button disabled={side > LARGEST_VARIANT} onClick={set}>
            Set your own
          </button>
          {canAddRules && <button onClick={addRules}>Add rules to this one</button>}
        </div>
      </details>
      {!canMake && <p class="faint">Variants go up to 16×16.</p>}
      <div class="row even">
        <button class="primary" disabled={!canMake} onClick={make}>
          Make a puzzle
        </button>
        <button onClick={rules.length > 0 && canMake ? set : clear}>Empty board</button>
      </div>
      <p class="faint">
        An empty board is for typing in your own. The game that you have now stays under Games.
      </p>
    </Dialog>
  );
}
