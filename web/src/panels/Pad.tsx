// The keys for touch and mouse.

import type { JSX } from "preact";

import { countDigits, isMarkedAllOver } from "../game/game.js";
import { range, sideOf } from "../game/geometry.js";
import { hasWork } from "../game/moves.js";
import type { Mode } from "../game/saved.js";
import { labelOf } from "../game/symbols.js";
import { game, mode, selected } from "../state/play.js";
import { clearMarks, fillMarks } from "../state/requests.js";
import { chooseMode, offersRules } from "../state/setter.js";
import { erase, makeAnswersGivens, type } from "../state/typing.js";
import { Choice, IconButton } from "./controls.js";
import { History } from "./History.js";
import { RuleKeys } from "./RuleKeys.js";
import { Zoom } from "./Zoom.js";

const MODES: { value: Mode; label: string }[] = [
  { value: "rules", label: "Rules" },
  { value: "givens", label: "Givens" },
  { value: "entries", label: "Answers" },
  { value: "marks", label: "Pencil marks" },
];
const MOST_IN_A_ROW = 9;

export function Pad(): JSX.Element {
  return (
    <section class="pad" aria-label="Keys">
      <Choice
        legend="What you type"
        hidesLegend
        options={MODES.filter(({ value }) => value !== "rules" || offersRules.value)}
        value={mode.value}
        onChange={chooseMode}
      />
      {mode.value === "rules" ? <RuleKeys /> : <DigitKeys />}
    </section>
  );
}

function DigitKeys(): JSX.Element {
  const { box, symbols, pencilMarks } = game.value;
  const side = sideOf(box);
  const marks = mode.value === "marks" ? pencilMarks[selected.value] : undefined;
  return (
    <>
      <div
        class={`keys ${mode.value}`}
        style={{ "--keys": Math.ceil(side / Math.ceil(side / MOST_IN_A_ROW)) }}
      >
        {range(side)
          .map((n) => n + 1)
          .map((digit) => (
            <button data-repeats aria-pressed={marks?.includes(digit)} onClick={() => type(digit)}>
              {labelOf(symbols, digit)}
            </button>
          ))}
      </div>
      <div class="row">
        <History />
        <IconButton icon="erase" label="Erase" onClick={erase} />
        <Zoom />
        <BulkButton />
      </div>
    </>
  );
}

/** What can be done to the whole board at once. */
function BulkButton(): JSX.Element {
  const choose = (): [string, () => void] => {
    if (mode.value === "givens" && countDigits(game.value.entries) > 0) {
      return ["Answers to givens", makeAnswersGivens];
    }
    const isFull = isMarkedAllOver(game.value) && hasWork(game.value);
    return isFull ? ["Clear marks", clearMarks] : ["Fill marks", fillMarks];
  };
  const [label, run] = choose();
  return (
    <button class="wide" onClick={run}>
      {label}
    </button>
  );
}
