// Why there is no solution or several, with the edits that would mend it.

import type { Ambiguity, Diagnosis, Repair } from "ninefold/manual";
import type { JSX } from "preact";

import { focusBoard } from "../board/focus.js";
import { picture } from "../board/picture.js";
import type { Game } from "../game/game.js";
import { indexOf, nameOf } from "../game/geometry.js";
import { withGiven, withRepair } from "../game/moves.js";
import { labelOf } from "../game/symbols.js";
import { change, game } from "../state/play.js";
import { faultyRules, findings } from "../state/verdict.js";
import { counted } from "../words.js";
import { HelpCard } from "./HelpCard.js";
import { RuleList } from "./RuleList.js";

const MOST_CLASHES = 3;
const MOST_NAMED = 8;
/** If it takes more givens than this, the puzzle is probably still being typed. */
const MOST_ADDED = 3;

export function Reasons(): JSX.Element | null {
  const { diagnosis } = findings.value;
  if (diagnosis?.verdict === "unsolvable") {
    return (
      <section class="card" aria-labelledby="reasons">
        <h2 id="reasons">What is wrong</h2>
        <Faults diagnosis={diagnosis} />
      </section>
    );
  }
  const ambiguity = diagnosis?.ambiguity;
  const isClose = ambiguity && ambiguity.givens.length > 0 && ambiguity.givens.length <= MOST_ADDED;
  return isClose ? <Gaps ambiguity={ambiguity} /> : null;
}

/** The same reasons when asked for, which on a phone brings them up to the board. */
export function WhyUnsolvable(): JSX.Element {
  const { diagnosis } = findings.value;
  return (
    <HelpCard title="No solution">
      <div id="help-text" class="stack">
        {diagnosis ? (
          <Faults diagnosis={diagnosis} />
        ) : (
          <p>
            A given {game.value.rules && "or a rule "}is wrong. Compare the board with your source.
          </p>
        )}
      </div>
    </HelpCard>
  );
}

function mend(mended: Game): void {
  change(mended);
  focusBoard();
}

function Faults({ diagnosis }: { diagnosis: Diagnosis }): JSX.Element {
  const [{ clashes, conflict, repairs, complete }, { symbols }] = [diagnosis, game.value];
  const rules = faultyRules.value;
  const more = clashes.length - MOST_CLASHES;
  return (
    <>
      {clashes.slice(0, MOST_CLASHES).map(({ cells, digit, unit }) => (
        <p>
          {cells.map(nameOf).join(" and ")} both hold {labelOf(symbols, digit)} in{" "}
          {unit.variant ?? unit.kind} {unit.number}.
        </p>
      ))}
      {more > 0 && <p>And {more} more, marked on the board.</p>}
      {rules.length > 0 && (
        <>
          <p>
            {diagnosis.brokenRules.length > 0
              ? `The givens break ${counted(rules.length, "rule")}:`
              : `${rules.length > 1 ? "These rules" : "This rule"} cannot hold${conflict.length > 0 ? " with the givens that have a dashed frame" : rules.length > 1 ? " together" : ""}:`}
          </p>
          <RuleList rules={rules} />
        </>
      )}
      {repairs.length > 0 && (
        <>
          <p>
            Compare {repairs.length > 1 ? "the cells with a solid frame" : "the framed cell"} with
            your source.{" "}
            {repairs.length > 1
              ? `Each of these ${repairs.length} edits leaves one solution, but each makes a different puzzle. The likeliest come first.`
              : "This edit leaves one solution."}
          </p>
          <div class="repairs">
            {repairs.map((repair) => (
              <button onClick={() => mend(withRepair(game.value, repair))}>{advice(repair)}</button>
            ))}
          </div>
        </>
      )}
      {conflict.length > 0 && rules.length === 0 && (
        <p>
          The {conflict.length} cells with a dashed frame cannot all be right
          {conflict.length <= MOST_NAMED && `: ${conflict.map(nameOf).join(", ")}`}.
        </p>
      )}
      {repairs.length === 0 && complete && clashes.length + rules.length === 0 && (
        <p>No change of one given leaves exactly one solution.</p>
      )}
      {!complete && (
        <p class="faint">The search for the cause ran out of time, so there may be other edits.</p>
      )}
    </>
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
