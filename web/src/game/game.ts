// A puzzle with the player's work on it.

import type { Puzzle } from "ninefold/manual";

import { type Box, clashesIn, range, sideOf } from "./geometry.js";
import { usualSymbols } from "./symbols.js";

/** Cells are in reading order, digits count from 1, and 0 is a blank. The rules are the classic ones. */
export interface Game extends Required<Omit<Puzzle, "progress" | "rules" | "unreadRules">> {
  /** Pencil marks that an answer has taken away. They come back when that answer goes. */
  covered: number[][];
  /** Candidates that hints have ruled out. The next hint goes on from these. */
  struck: number[][];
  /** The digits that the puzzle itself allows in each cell, as in a Sukaku. An empty list allows any. */
  allowed?: number[][];
}

type Work = "entries" | "pencilMarks" | "covered" | "struck";

/** For a copy that names its fields: it does not compile while one is missing. */
export type Every<Fields> = Record<keyof Fields, unknown>;

export function emptyGame(box: Box, symbols = usualSymbols(sideOf(box))): Game {
  return gameOf({ box, symbols, givens: range(sideOf(box) ** 2).fill(0) });
}

/** A file's separate progress becomes the player's work. A variant is refused. */
export function gameOf({ progress, rules = [], unreadRules, ...puzzle }: Puzzle): Game {
  const names = [...new Set(rules.map((rule) => `“${rule.split(" ")[0]}”`))];
  if (names.length > 0) refuse(`has the rule${names.length > 1 ? "s" : ""} ${names.join(", ")}`);
  if (unreadRules) refuse("has drawings or scripts that may be rules");
  if (puzzle.box[0] === 1) refuse("has no boxes");
  const { entries, pencilMarks } = progress ?? puzzle;
  const none = noMarks(puzzle);
  return {
    ...puzzle,
    entries: entries ?? puzzle.givens.map(() => 0),
    pencilMarks: pencilMarks ?? none,
    covered: none,
    struck: none,
  };
}

function refuse(variant: string): never {
  throw new RangeError(`it ${variant}, and this page plays only classic Sudoku`);
}

export function noMarks({ givens }: Puzzle): number[][] {
  return givens.map(() => []);
}

export function filled({ givens, entries }: Game): number[] {
  return givens.map((given, cell) => given || (entries[cell] ?? 0));
}

export function countDigits(digits: number[]): number {
  return digits.filter((digit) => digit !== 0).length;
}

function hasMarks({ pencilMarks }: Game): boolean {
  return pencilMarks.some((marks) => marks.length > 0);
}

export function isMarkedAllOver(game: Game): boolean {
  const isDone = (digit: number, cell: number): boolean =>
    digit !== 0 || game.pencilMarks[cell]?.length !== 0;
  return hasMarks(game) && filled(game).every(isDone);
}

export function isBlank(game: Game): boolean {
  return countDigits(filled(game)) === 0 && !hasMarks(game);
}

export function isSolved(game: Game): boolean {
  const digits = filled(game);
  return !digits.includes(0) && clashesIn(game.box, digits).size === 0 && keepsToAllowed(game);
}

export function keepsToAllowed({ entries, allowed }: Game): boolean {
  return entries.every(
    (digit, cell) => digit === 0 || !allowed?.[cell]?.length || allowed[cell].includes(digit),
  );
}

export function isSamePuzzle(one: Game, other: Game): boolean {
  const essence = ({ box, symbols, givens, allowed }: Game): string =>
    JSON.stringify({ box, symbols, givens, allowed } satisfies Every<Omit<Game, Work>>);
  return essence(one) === essence(other);
}

export function isSameGame(one: Game, other: Game): boolean {
  const work = ({ entries, pencilMarks, covered, struck }: Game): string =>
    JSON.stringify({ entries, pencilMarks, covered, struck } satisfies Every<Pick<Game, Work>>);
  return isSamePuzzle(one, other) && work(one) === work(other);
}
