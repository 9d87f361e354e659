// A step in words, a long chain one link at a time, and the signs that are on the board.

import type { Step } from "ninefold/manual";
import type { JSX } from "preact";

import { ROLES, type Role, picture } from "../board/picture.js";
import { nameOf } from "../game/geometry.js";
import { labelOf } from "../game/symbols.js";
import { countLinks, goToLink, isLong, link, locateLink } from "../state/help.js";
import { game } from "../state/play.js";
import { Stepper } from "./controls.js";

export function titleOf({ title, rating }: Step): string {
  return rating === null ? title : `${title} (${rating.toFixed(1)})`;
}

export function StepText({ step }: { step: Step }): JSX.Element {
  const [count, place] = [countLinks(step), locateLink(step, link.value)];
  const branch =
    step.chains.length > 1 ? `, branch ${(place?.branch ?? 0) + 1} of ${step.chains.length}` : "";
  const label = place ? `Link ${link.value + 1} of ${count}${branch}` : "The result";
  const part = place ? step.chains[place.branch]?.[place.index]?.text : step.conclusion;
  return (
    <>
      {isLong(step) && (
        <Stepper noun="link" value={link.value} last={count} label={label} onChange={goToLink} />
      )}
      <p id="help-text" class="reasoning" aria-live="polite">
        {isLong(step) && <span class="faint">{label}: </span>}
        {isLong(step) && link.value === 0 && `${aimOf(step)} `}
        {isLong(step) ? part : step.text}
      </p>
      {step.eureka && (
        <p class="eureka faint">
          In Eureka notation: <code>{step.eureka}</code>
        </p>
      )}
      {step.needsCandidates && <Legend />}
    </>
  );
}

function aimOf({ placements, eliminations }: Step): string {
  const [result] = [...placements, ...eliminations];
  if (result === undefined) return "";
  const digit = labelOf(game.value.symbols, result.digit);
  return `The aim is to show that ${nameOf(result.cell)} is ${placements.length > 0 ? "" : "not "}${digit}.`;
}

function Legend(): JSX.Element {
  const { roles, arrows = [] } = picture.value;
  const used = new Set([...(roles?.values() ?? [])].flatMap((roles) => [...roles.values()]));
  return (
    <ul class="legend" aria-hidden="true">
      <li>Small digits are the candidates.</li>
      {(Object.keys(ROLES) as Role[])
        .filter((role) => used.has(role))
        .map((role) => (
          <li>
            <span class={`mark ${role}`}>n</span> {ROLES[role]}
          </li>
        ))}
      {arrows.some(({ effect }) => effect.holds) && <li>⟶ so true</li>}
      {arrows.some(({ effect }) => !effect.holds) && <li>⇢ so false</li>}
    </ul>
  );
}
