// The game between visits. docs/web.md describes the format, which later releases have to open.

import type { Game } from "./game.js";
import { LARGEST_SIDE } from "./geometry.js";
import { NUMBERS } from "./symbols.js";

/** What typing a digit makes. */
export const MODES = ["givens", "entries", "marks"] as const;
export type Mode = (typeof MODES)[number];

export interface Saved {
  game: Game;
  mode: Mode;
}

const VERSION = 1;
const KEY = "ninefold.game";
/** Where a game that this release cannot open is put, so that the next edit does not destroy it. */
const SET_ASIDE = "ninefold.game.unreadable";

/** Returns whether the browser took it. */
export function save({ game, mode }: Saved): boolean {
  return store(KEY, JSON.stringify({ version: VERSION, mode, ...game }));
}

export function restore(): Saved | "none" | "unreadable" {
  const text = stored(KEY);
  if (text === null) return "none";
  const saved = parse(text);
  if (saved === undefined) store(SET_ASIDE, text);
  return saved ?? "unreadable";
}

/** Storage throws where the user has blocked it, or it is full. */
export function store(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export function stored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function parse(text: string): Saved | undefined {
  try {
    const { version, mode, box, symbols, givens, entries, pencilMarks } = JSON.parse(text);
    const game = { box, symbols, givens, entries, pencilMarks };
    return version === VERSION && MODES.includes(mode) && isGame(game) ? { game, mode } : undefined;
  } catch {
    return undefined;
  }
}

function isGame(game: Record<keyof Game, unknown>): game is Game {
  const { box, symbols, givens, entries, pencilMarks } = game;
  if (!isList(box, 2, isBetween(2, LARGEST_SIDE))) return false;
  const side = Number(box[0]) * Number(box[1]);
  const isMarks = (marks: unknown): boolean =>
    Array.isArray(marks) && marks.every(isBetween(1, side));
  return (
    side <= LARGEST_SIDE &&
    typeof symbols === "string" &&
    (symbols === NUMBERS || new Set(symbols).size === side) &&
    isList(givens, side * side, isBetween(0, side)) &&
    isList(entries, side * side, isBetween(0, side)) &&
    isList(pencilMarks, side * side, isMarks) &&
    givens.every((given, cell) => given === 0 || entries[cell] === 0)
  );
}

function isList(
  list: unknown,
  length: number,
  fits: (item: unknown) => boolean,
): list is unknown[] {
  return Array.isArray(list) && list.length === length && list.every(fits);
}

function isBetween(low: number, high: number): (item: unknown) => boolean {
  return (item) => Number.isInteger(item) && Number(item) >= low && Number(item) <= high;
}
