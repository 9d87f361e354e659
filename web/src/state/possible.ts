// The candidates that occur in some solution. Once asked for, they follow the setter's edits.

import { computed, effect, signal } from "@preact/signals";

import { Cancelled, Engine } from "../engine/engine.js";
import { type Game, isSamePuzzle } from "../game/game.js";
import { warn } from "./notice.js";
import { current, game, isSettingUp } from "./play.js";
import { offersRules } from "./setter.js";

const PATIENCE_MS = 30_000;

export const wantsPossible = signal(false);

const isWanted = computed(() => wantsPossible.value && isSettingUp.value && offersRules.value);
const found = signal<{ of: Game; digits: number[][] } | undefined>(undefined);
let engine: Engine | undefined;

/** For each cell. There are none while they are being sought. */
export const possible = computed(() =>
  isWanted.value && found.value && isSamePuzzle(found.value.of, game.value)
    ? found.value.digits
    : undefined,
);

// In another game they would give its solution away.
computed(() => current.value.id).subscribe(() => (wantsPossible.value = false));

effect(() => {
  engine?.cancel();
  if (!isWanted.value || possible.value) return;
  const of = game.value;
  engine ??= new Engine();
  engine.run("trueCandidates", of, PATIENCE_MS).then(
    (digits) => (found.value = { of, digits }),
    (error: Error) => {
      if (error instanceof Cancelled) return;
      wantsPossible.value = false;
      warn(`The candidates could not be found: ${error.message}.`);
    },
  );
});
