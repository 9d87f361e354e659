// The help that is on show.

import { batch, computed, signal } from "@preact/signals";
import type { Hint, Step } from "ninefold/manual";

import type { Game } from "../game/game.js";
import { game } from "./play.js";

/** A *position* is a game whose pencil marks are the candidates that a step starts from. */
export type Help =
  | { kind: "mistakes"; hint: Hint }
  | { kind: "nudge" | "step"; hint: Hint; step: Step; position: Game }
  /** `positions` has the one before each step, and the solution last. */
  | { kind: "explanation"; steps: Step[]; positions: Game[]; index: number; isFromGivens: boolean }
  | { kind: "reasons" | "watch" };

/** A chain with more links than this is shown one link at a time. */
const MOST_LINKS_AT_ONCE = 12;

export const help = signal<Help | null>(null);
/** Which link of a long chain is on show, counted through all its branches. The result comes last. */
export const link = signal(0);

/** Whether the board shows the player's own game. */
export const isPlayable = computed(
  () => help.value?.kind !== "explanation" && help.value?.kind !== "watch",
);

const shownStep = computed(() => {
  const shown = help.value;
  if (shown?.kind === "explanation") return shown.steps[shown.index];
  return shown?.kind === "step" ? shown.step : undefined;
});

game.subscribe(() => showHelp(null));

export function showHelp(next: Help | null): void {
  batch(() => {
    help.value = next;
    link.value = 0;
  });
}

export function countLinks({ chains }: Step): number {
  return chains.flat().length;
}

export function isLong(step: Step): boolean {
  // A player's chain is one line, which is meant to be seen whole.
  return step.eureka === null && countLinks(step) > MOST_LINKS_AT_ONCE;
}

/** The branch that holds the link with this number, and the link's index there. */
export function locateLink(
  { chains }: Step,
  number: number,
): { branch: number; index: number } | undefined {
  return chains.flatMap((chain, branch) => chain.map((_, index) => ({ branch, index })))[number];
}

export function goToStep(index: number): void {
  const shown = help.value;
  if (shown?.kind === "explanation")
    showHelp({ ...shown, index: within(index, shown.steps.length) });
}

export function goToLink(number: number): void {
  if (shownStep.value) link.value = within(number, countLinks(shownStep.value));
}

function within(number: number, last: number): number {
  return Math.min(Math.max(number, 0), last);
}
