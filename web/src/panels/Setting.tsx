// What a setter keeps an eye on: how far the cages have got, the candidates, and the rules so far.

import type { JSX } from "preact";

import { range, sideOf } from "../game/geometry.js";
import { cluesLike } from "../setting/changes.js";
import { game } from "../state/play.js";
import { possible, wantsPossible } from "../state/possible.js";
import { cluesAtCursor, draft, uncovered } from "../state/setter.js";
import { counted } from "../words.js";
import { ClueList, RuleList } from "./RuleList.js";
import { Tick } from "./controls.js";

export function Setting(): JSX.Element {
  const { rules } = game.value;
  const isSeeking = wantsPossible.value && !possible.value;
  return (
    <section class="setting" aria-label="Setting">
      <Coverage />
      <Tick
        label={`Show the candidates that occur in some solution${isSeeking ? "…" : ""}`}
        isOn={wantsPossible.value}
        onChange={(isOn) => (wantsPossible.value = isOn)}
      />
      {cluesAtCursor.value.length > 0 && <ClueList clues={cluesAtCursor.value} />}
      {rules && (
        <details>
          <summary>All rules</summary>
          <RuleList rules={rules} />
        </details>
      )}
      {rules && <p class="faint">Share has links for f-puzzles and SudokuPad.</p>}
    </section>
  );
}

/** In a newspaper's killer the totals add up to that of the grid, which shows a mistyped one. */
function Coverage(): JSX.Element | null {
  const [{ kind }, side] = [draft.value, sideOf(game.value.box)];
  if (uncovered.value === undefined) return null;
  const [clues, left] = [cluesLike(game.value, { kind }), uncovered.value.size];
  const noun = kind.picks === "cage" ? "cage" : "region";
  const total = clues.reduce((sum, { numbers }) => sum + Number(numbers), 0);
  const whole = side * range(side + 1).reduce((sum, digit) => sum + digit);
  const parts = [
    counted(clues.length, noun),
    ...(kind.picks === "cage" ? [`total ${total} of ${whole}`] : []),
    left > 0 ? `${counted(left, "cell")} left` : "no cell left",
  ];
  return <p class="coverage">{parts.join(" · ")}</p>;
}
