// What the buttons for help do.

import type { Candidate, Hint, Step } from "ninefold/manual";

import { type Game, countDigits, filled, isBlank, isMarkedAllOver, noMarks } from "../game/game.js";
import { indexOf, nameOf, placeOf } from "../game/geometry.js";
import {
  restarted,
  withAllMarks,
  withEntry,
  withSolution,
  withStep,
  withoutMarks,
} from "../game/moves.js";
import { labelOf } from "../game/symbols.js";
import { help, showHelp } from "./help.js";
import { announce, notice, tell } from "./notice.js";
import { change, game, isFinished, isSettingUp, select, selected, setMode } from "./play.js";
import { cancel, perform } from "./task.js";
import { findings } from "./verdict.js";

const NO_PUZZLE = "There is no puzzle yet. Type its givens, paste it, or choose New.";
const CORRECT = "The grid is full and correct.";

/** A nudge first, and the step when asked again. */
export function askForHint(): void {
  if (isBlank(game.value)) return tell(NO_PUZZLE);
  if (help.value?.kind === "nudge") return showHelp({ ...help.value, kind: "step" });
  void perform("Looking for a step", "There is no hint", async (engine) => {
    if (await engine.run("isOverruled", game.value))
      change({ ...game.value, struck: noMarks(game.value) });
    const hint = await engine.run("hint", game.value);
    if (hint.step === null) return showVerdictOf(hint);
    const position = positionOf(game.value, hint.candidates);
    showHelp({ kind: "nudge", hint, step: hint.step, position });
  });
}

function positionOf(played: Game, candidates: number[][] | null): Game {
  return { ...played, pencilMarks: candidates ?? noMarks(played) };
}

export function applyStep(step: Step): void {
  change(withStep(game.value, step));
  const changed = step.placements[0] ?? step.eliminations[0];
  if (changed) select(indexOf(game.value.box, changed.cell));
}

/** Adds what these steps have found to the player's work, unless that is finished or goes another way. */
export function playOnAfter(steps: Step[]): void {
  const { box, entries } = game.value;
  const differs = ({ cell, digit }: Candidate): boolean =>
    ![0, digit].includes(entries[indexOf(box, cell)] ?? 0);
  const startsAgain = isFinished.value || steps.some(({ placements }) => placements.some(differs));
  change(steps.reduce(withStep, startsAgain ? restarted(game.value) : game.value));
  if (startsAgain) tell("The game goes on from that step. Undo brings your answers back.");
  if (isSettingUp.value) setMode("entries");
}

export function checkEntries(): void {
  if (isBlank(game.value)) return tell(NO_PUZZLE);
  void perform("Checking", "The check failed", async (engine) => {
    const hint = await engine.run("check", game.value);
    if (hint !== null) return showVerdictOf(hint);
    showHelp(null);
    // Naming the cell would give its digit away.
    const lacksDigit =
      isMarkedAllOver(game.value) && !(await engine.run("areMarksRight", game.value));
    const caveat = lacksDigit
      ? " If your pencil marks are meant to be complete, some lack the right digit."
      : "";
    tell(isFinished.value ? CORRECT : `No mistakes so far.${caveat}`);
  });
}

function showVerdictOf(hint: Hint): void {
  if (hint.kind === "unsolvable") return showReasons();
  showHelp(hint.kind === "mistakes" ? { kind: "mistakes", hint } : null);
  if (hint.kind === "solved") tell(hint.text);
}

export function showReasons(): void {
  notice.value = null;
  showHelp({ kind: "reasons" });
}

export function solve(): void {
  withASolution((solution) => {
    change(withSolution(game.value, solution));
    return "Solved. Undo takes that back.";
  });
}

/** The selected cell, or the first empty one if that is right already. */
export function reveal(): void {
  withASolution((solution) => {
    const [{ box, symbols }, digits] = [game.value, filled(game.value)];
    const isOpen = (cell: number): boolean => digits[cell] !== solution[cell];
    const cell = [selected.value, digits.indexOf(0), ...digits.keys()].find(isOpen);
    const digit = solution[cell ?? -1];
    if (cell === undefined || digit === undefined) return CORRECT;
    change(withEntry(game.value, cell, digit));
    select(cell);
    return `${nameOf(placeOf(box, cell))} is ${labelOf(symbols, digit)}.`;
  });
}

/** `use` returns what to tell of it. */
function withASolution(use: (solution: number[]) => string): void {
  void perform("Solving", "It could not be solved", async (engine) => {
    const solution = await engine.run("solve", game.value);
    if (solution === null) return showReasons();
    const caveat =
      findings.value.verdict === "multiple" ? " That is one of several solutions." : "";
    showHelp(null);
    tell(use(solution) + caveat);
  });
}

/** From where the player is, unless the grid is full. */
export function explain(fromGivens = isFinished.value): void {
  if (isBlank(restarted(game.value))) return tell(NO_PUZZLE);
  void perform("Working out the steps", "There is no explanation", async (engine) => {
    const start = fromGivens ? restarted(game.value) : game.value;
    const fault = await engine.run("check", start);
    if (fault !== null) return showVerdictOf(fault);
    const { steps, candidates } = await engine.run("explain", start);
    if (steps.length === 0) return tell("The givens fill the grid, so there is no step to take.");
    let position = positionOf(start, candidates);
    const positions = [position, ...steps.map((step) => (position = withStep(position, step)))];
    const isFromGivens = countDigits(start.entries) === 0;
    showHelp({ kind: "explanation", steps, positions, index: 0, isFromGivens });
  });
}

export function watch(): void {
  cancel();
  notice.value = null;
  showHelp({ kind: "watch" });
}

/** Every candidate that no hint has struck, whatever marks there were. */
export function fillMarks(): void {
  void perform("Finding candidates", "The marks could not be filled in", async (engine) => {
    change(withAllMarks(game.value, await engine.run("candidates", game.value)));
    announce("The pencil marks are filled in.");
  });
}

export function clearMarks(): void {
  change(withoutMarks(game.value));
  announce("The pencil marks are cleared.");
}
