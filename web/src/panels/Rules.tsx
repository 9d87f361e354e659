// The rules of a variant in words.

import type { JSX } from "preact";

import { damage, figures, game } from "../state/play.js";

export function Rules(): JSX.Element {
  return (
    <section class="card rules" aria-labelledby="rules-title">
      <h2 id="rules-title">Rules</h2>
      {game.value.unreadRules && (
        <p class="failure">
          The source of this puzzle has drawings or scripts that may be rules. The board, the
          verdict and the hints leave those out.
        </p>
      )}
      {damage.value && <p class="failure">The stored rules are damaged: {damage.value}.</p>}
      <ul>
        {figures.value?.statements.map((statement) => (
          <li>{statement}</li>
        ))}
      </ul>
    </section>
  );
}
