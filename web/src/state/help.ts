// The help that is on show, and the requests for it.

import { computed, signal } from "@preact/signals";
import type { Hint, Step } from "ninefold/manual";

import {
  type Game,
  filled,
  isBlank,
  restarted,
  withEntry,
  withSolution,
  withStep,
  withoutMarks,
} from "../game/game.js";
import { indexOf, nameOf, placeOf } from "../game/geometry.js";
import { labelOf } from "../game/symbols.js";
import { announce, notice, tell, warn } from "./notice.js";
import { change, game, isFinished, select, selected } from "./play.js";
import { cancel, perform } from "./task.js";
import { findings } from "./verdict.js";

export type Help =
  | { kind: "mistakes"; hint: Hint }
  /** `position` is the game with its candidates as pencil marks. */
  | { kind: "nudge" | "step"; nudge: string; step: Step; position: Game }
  /** `positions` has the one before each step, and the solution last. */
  | { kind: "explanation"; steps: Step[]; positions: Game[]; index: number }
  | { kind: "watch" };

export const help = signal<Help | null>(null);

/** Whether the board shows the player's own game. */
export const isPlayable = computed(
  () => help.value?.kind !== "explanation" && help.value?.kind !== "watch",
);

game.subscribe(() => (help.value = null));

const NO_PUZZLE = "There is no puzzle yet. Type its givens, paste it, or choose New.";
const NO_SOLUTION = "This puzzle has no solution, so its givens have to be mended first.";

/** A nudge first, and the step when asked again. */
export function askForHint(): void {
  if (isBlank(game.value)) return tell(NO_PUZZLE);
  if (help.value?.kind === "nudge") {
    help.value = { ...help.value, kind: "step" };
    return;
  }
  void perform("Looking for a step", "There is no hint", async (engine) => {
    const { hint, position } = await engine.run("hint", game.value);
    if (hint.step === null) showVerdictOf(hint);
    else help.value = { kind: "nudge", nudge: hint.text, step: hint.step, position };
  });
}

/** Eliminations need pencil marks to be taken from, so those are filled in. */
export function applyStep(step: Step, position: Game): void {
  change(withStep(step.eliminations.length > 0 ? position : game.value, step));
  const changed = step.placements[0] ?? step.eliminations[0];
  if (changed) select(indexOf(position.box, changed.cell));
}

export function checkEntries(): void {
  if (isBlank(game.value)) return tell(NO_PUZZLE);
  void perform("Checking", "The check failed", async (engine) => {
    const hint = await engine.run("check", game.value);
    if (hint !== null) return showVerdictOf(hint);
    help.value = null;
    tell(isFinished.value ? "The grid is full and correct." : "No mistakes so far.");
  });
}

function showVerdictOf(hint: Hint): void {
  help.value = hint.kind === "mistakes" ? { kind: "mistakes", hint } : null;
  if (hint.kind === "solved") tell(hint.text);
  if (hint.kind === "unsolvable") warn(NO_SOLUTION);
}

export function solve(): void {
  withASolution((solution) => {
    change(withSolution(game.value, solution));
    return "Solved.";
  });
}

/** The selected cell, or the first empty one if that is right already. */
export function reveal(): void {
  withASolution((solution) => {
    const [{ box, symbols }, digits] = [game.value, filled(game.value)];
    const isOpen = (cell: number): boolean => digits[cell] !== solution[cell];
    const cell = [selected.value, digits.indexOf(0), ...digits.keys()].find(isOpen);
    const digit = solution[cell ?? -1];
    if (cell === undefined || digit === undefined) return "The grid is full and correct.";
    change(withEntry(game.value, cell, digit));
    select(cell);
    return `${nameOf(placeOf(box, cell))} is ${labelOf(symbols, digit)}.`;
  });
}

/** `use` returns what to tell of it. */
function withASolution(use: (solution: number[]) => string): void {
  void perform("Solving", "It could not be solved", async (engine) => {
    const solution = await engine.run("solve", game.value);
    if (solution === null) return warn(NO_SOLUTION);
    const caveat =
      findings.value.verdict === "multiple" ? " That is one of several solutions." : "";
    help.value = null;
    tell(use(solution) + caveat);
  });
}

export function explain(): void {
  if (isBlank(restarted(game.value))) return tell(NO_PUZZLE);
  void perform("Working out the steps", "There is no explanation", async (engine) => {
    const { explanation, start } = await engine.run("explain", game.value);
    const { steps, verdict } = explanation;
    if (verdict === "unsolvable") return warn(NO_SOLUTION);
    if (steps.length === 0) return tell("The givens fill the grid, so there is no step to take.");
    let position = start;
    const positions = [start, ...steps.map((step) => (position = withStep(position, step)))];
    help.value = { kind: "explanation", steps, positions, index: 0 };
  });
}

export function goToStep(index: number): void {
  const shown = help.value;
  if (shown?.kind !== "explanation") return;
  help.value = { ...shown, index: Math.min(Math.max(index, 0), shown.steps.length) };
}

export function watch(): void {
  cancel();
  notice.value = null;
  help.value = { kind: "watch" };
}

/** Every candidate, whatever marks there were. */
export function fillMarks(): void {
  void perform("Finding candidates", "The marks could not be filled in", async (engine) => {
    change(await engine.run("marked", withoutMarks(game.value)));
    announce("The pencil marks are filled in.");
  });
}

export function clearMarks(): void {
  change(withoutMarks(game.value));
  announce("The pencil marks are cleared.");
}
