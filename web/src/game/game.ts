// A puzzle with the player's work on it.

import type { Puzzle } from "ninefold/manual";

import { type Box, range, sideOf } from "./geometry.js";
import { usualSymbols } from "./symbols.js";

/** Cells are in reading order, digits count from 1, and 0 is a blank. */
export interface Game extends Required<Omit<Puzzle, "progress" | "rules" | "unreadRules">> {
  /** Pencil marks that an answer has taken away. They come back when that answer goes. */
  covered: number[][];
  /** Candidates that hints have ruled out. The next hint goes on from these. */
  struck: number[][];
  /** The digits that the puzzle itself allows in each cell, as in a Sukaku. An empty list allows any. */
  allowed?: number[][];
  /** Rules beyond the classic ones, as the engine spells them. A classic game has no list. */
  rules?: string[];
  /** Its source had drawings or scripts that may be rules. */
  unreadRules?: true;
}

type Work = "entries" | "pencilMarks" | "covered" | "struck";

/** For a copy that names its fields: it does not compile while one is missing. */
export type Every<Fields> = Record<keyof Fields, unknown>;

export function emptyGame(box: Box, symbols = usualSymbols(sideOf(box))): Game {
  return gameOf({ box, symbols, givens: range(sideOf(box) ** 2).fill(0) });
}

/** A file's separate progress becomes the player's work. */
export function gameOf({ progress, rules = [], unreadRules, ...puzzle }: Puzzle): Game {
  const { entries, pencilMarks } = progress ?? puzzle;
  const none = noMarks(puzzle);
  return {
    ...puzzle,
    entries: entries ?? puzzle.givens.map(() => 0),
    pencilMarks: pencilMarks ?? none,
    covered: none,
    struck: none,
    rules: listed(rules),
    unreadRules: unreadRules || undefined,
  };
}

/** The rules as a game keeps them. */
export function listed(rules: string[]): string[] | undefined {
  return rules.length > 0 ? rules : undefined;
}

/** Whether it is anything but rows, columns and boxes. */
export function isVariant({ box, rules, unreadRules }: Game): boolean {
  return rules !== undefined || unreadRules === true || box[0] === 1;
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
  return countDigits(filled(game)) === 0 && !hasMarks(game) && game.rules === undefined;
}

export function keepsToAllowed({ entries, allowed }: Game): boolean {
  return entries.every(
    (digit, cell) => digit === 0 || !allowed?.[cell]?.length || allowed[cell].includes(digit),
  );
}

export function isSamePuzzle(one: Game, other: Game): boolean {
  const essence = ({ box, symbols, givens, allowed, rules, unreadRules }: Game): string =>
    JSON.stringify({ box, symbols, givens, allowed, rules, unreadRules } satisfies Every<
      Omit<Game, Work>
    >);
  return essence(one) === essence(other);
}

export function isSameGame(one: Game, other: Game): boolean {
  const work = ({ entries, pencilMarks, covered, struck }: Game): string =>
    JSON.stringify({ entries, pencilMarks, covered, struck } satisfies Every<Pick<Game, Work>>);
  return isSamePuzzle(one, other) && work(one) === work(other);
}
