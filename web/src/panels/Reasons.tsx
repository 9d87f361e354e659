// Why there is no solution or several, with the edits that would mend it.

import type { Ambiguity, Diagnosis, Repair } from "ninefold/manual";
import type { JSX } from "preact";

import { focusBoard } from "../board/focus.js";
import { picture } from "../board/picture.js";
import { type Game, withGiven, withRepair } from "../game/game.js";
import { indexOf, nameOf } from "../game/geometry.js";
import { labelOf } from "../game/symbols.js";
import { change, game } from "../state/play.js";
import { findings } from "../state/verdict.js";

const MOST_LISTED = 3;
const MOST_NAMED = 8;
/** If it takes more givens than this, the puzzle is probably still being typed. */
const MOST_ADDED = 3;

export function Reasons(): JSX.Element | null {
  const { diagnosis } = findings.value;
  if (diagnosis?.verdict === "unsolvable") return <Faults diagnosis={diagnosis} />;
  const ambiguity = diagnosis?.ambiguity;
  const isClose = ambiguity && ambiguity.givens.length > 0 && ambiguity.givens.length <= MOST_ADDED;
  return isClose ? <Gaps ambiguity={ambiguity} /> : null;
}

/** On a phone they lie below the keys. */
export function showReasons(): void {
  const heading = document.getElementById("reasons");
  heading?.focus({ preventScroll: true });
  heading?.parentElement?.scrollIntoView({ block: "nearest" });
}

function mend(mended: Game): void {
  change(mended);
  focusBoard();
}

function Faults({
  diagnosis: { clashes, conflict, repairs, complete },
}: {
  diagnosis: Diagnosis;
}): JSX.Element {
  const { symbols } = game.value;
  return (
    <section class="card" aria-labelledby="reasons">
      <h2 id="reasons" tabIndex={-1}>
        What is wrong
      </h2>
      {clashes.slice(0, MOST_LISTED).map(({ cells, digit, unit }) => (
        <p>
          {cells.map(nameOf).join(" and ")} both hold {labelOf(symbols, digit)} in {unit.kind}{" "}
          {unit.number}.
        </p>
      ))}
      {conflict.length > 0 && (
        <p>
          The {conflict.length} cells with a dashed frame cannot all be right
          {conflict.length <= MOST_NAMED && `: ${conflict.map(nameOf).join(", ")}`}.
        </p>
      )}
      {repairs.length > 0 && (
        <>
          <p>
            {repairs.length > 1
              ? "Likely typos, best first. Each of these leaves"
              : "The likely typo. This leaves"}{" "}
            one solution:
          </p>
          <div class="stack">
            {repairs.slice(0, MOST_LISTED).map((repair, rank) => (
              <button
                class={rank === 0 ? "primary" : ""}
                onClick={() => mend(withRepair(game.value, repair))}
              >
                {advice(repair)}
              </button>
            ))}
          </div>
        </>
      )}
      {repairs.length === 0 && complete && clashes.length === 0 && (
        <p>No change of one given leaves exactly one solution.</p>
      )}
      {!complete && <p class="faint">The search for the cause ran out of time.</p>}
    </section>
  );
}

function advice(repair: Repair): string {
  const { box, symbols, givens } = game.value;
  const [cell, typed] = [
    nameOf(repair.cell),
    labelOf(symbols, givens[indexOf(box, repair.cell)] ?? 0),
  ];
  switch (repair.kind) {
    case "change":
      return `Change ${cell} from ${typed} to ${labelOf(symbols, repair.digit)}`;
    case "shift":
      return `Move the ${typed} from ${cell} to ${nameOf(repair.to)}`;
    case "remove":
      return `Remove the ${typed} from ${cell}`;
  }
}

function Gaps({ ambiguity: { givens } }: { ambiguity: Ambiguity }): JSX.Element {
  const { box, symbols } = game.value;
  const added = givens.map(({ cell, digit }) => `${labelOf(symbols, digit)} in ${nameOf(cell)}`);
  const add = (): void =>
    mend(
      givens.reduce(
        (before, { cell, digit }) => withGiven(before, indexOf(box, cell), digit),
        game.value,
      ),
    );
  return (
    <section class="card" aria-labelledby="reasons">
      <h2 id="reasons">Is a given missing?</h2>
      <p>
        {picture.value.flags.open?.size ? "The solutions differ in the circled cells. " : ""}
        Compare the board with your source. Or settle on one of the solutions:
      </p>
      <div class="stack">
        <button onClick={add}>Add {added.join(", ")}</button>
      </div>
    </section>
  );
}
