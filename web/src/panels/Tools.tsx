// The ways to ask for help.

import type { JSX } from "preact";

import { isVariant } from "../game/game.js";
import { game } from "../state/play.js";
import { askForHint, checkEntries, explain, reveal, solve, watch } from "../state/requests.js";

export function Tools(): JSX.Element {
  return (
    <section class="tools" aria-label="Help">
      <button class="primary" onClick={askForHint}>
        Hint
      </button>
      <button onClick={checkEntries}>Check entries</button>
      <button onClick={reveal}>Reveal cell</button>
      <button onClick={solve}>Solve</button>
      <button onClick={() => explain()}>Explain</button>
      {!isVariant(game.value) && <button onClick={watch}>Watch search</button>}
    </section>
  );
}
