// A game as it is stored. docs/web.md describes the format, which later releases have to open.

import { DIGIT_PARTS, type Edit, MARK_PARTS, type Splice } from "./edit.js";
import { type Every, type Game, isBlank, isVariant } from "./game.js";
import { LARGEST_SIDE, sideOf } from "./geometry.js";
import { NUMBERS } from "./symbols.js";

/** What typing a digit makes. Among the rules, that is the number of a clue. */
export const MODES = ["givens", "entries", "marks", "rules"] as const;
export type Mode = (typeof MODES)[number];

export interface Saved {
  id: string;
  /** In milliseconds since 1970. It also tells whether another tab has saved since. */
  savedAt: number;
  mode: Mode;
  game: Game;
  /** What Undo and Redo do, the next one last. */
  past: Edit[];
  future: Edit[];
}

const CLASSIC = 2;
/** Only for a game that has to do with rules. A page that knows none leaves such a game alone. */
const WITH_RULES = 3;
/** Characters for each of the two histories: some hundred edits. */
const HISTORY_ROOM = 20_000;
/** So many edits are stored even if they are large. */
const FEWEST_EDITS = 10;

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export function unsaved(game: Game): Saved {
  const mode = isBlank(game) ? "givens" : "entries";
  return { id: newId(), savedAt: 0, mode, game, past: [], future: [] };
}

export function textOf({ savedAt, mode, game, past, future }: Saved): string {
  const history = { past: latest(past), future: latest(future) };
  const editsRules = [...history.past, ...history.future].some((edit) => edit.rules);
  const version = isVariant(game) || editsRules || mode === "rules" ? WITH_RULES : CLASSIC;
  return JSON.stringify({ version, savedAt, mode, ...game, ...history });
}

function latest(edits: Edit[]): Edit[] {
  let room = HISTORY_ROOM;
  const tooOld = edits.findLastIndex((edit) => (room -= JSON.stringify(edit).length) < 0);
  return edits.slice(-Math.max(edits.length - tooOld - 1, FEWEST_EDITS));
}

export function parse(id: string, text: string): Saved | "damaged" | "later" {
  try {
    const read = JSON.parse(text);
    if (read.version > WITH_RULES) return "later";
    const { version, savedAt, mode, past, future, ...parts } = upgraded(read);
    const { box, symbols, givens, entries, pencilMarks, covered, struck, allowed } = parts;
    const game: Every<Game> = {
      box,
      symbols,
      givens,
      entries,
      pencilMarks,
      covered,
      struck,
      allowed,
      rules: parts.rules,
      unreadRules: parts.unreadRules,
    };
    const isKnown = version === CLASSIC || version === WITH_RULES;
    if (!isKnown || typeof savedAt !== "number" || !isMode(mode) || !isGame(game)) {
      return "damaged";
    }
    // A damaged history is no reason to lose the game.
    const history = (edits: unknown): Edit[] => (isHistory(edits, sideOf(game.box)) ? edits : []);
    return { id, savedAt, mode, game, past: history(past), future: history(future) };
  } catch {
    return "damaged";
  }
}

function upgraded(read: Record<string, unknown>): Record<string, unknown> {
  if (read.version !== 1 || !Array.isArray(read.givens)) return read;
  const none = read.givens.map(() => []);
  return { ...read, version: 2, savedAt: 0, covered: none, struck: none, past: [], future: [] };
}

type Test = (item: unknown) => boolean;

function isMode(mode: unknown): mode is Mode {
  return MODES.some((known) => known === mode);
}

function isGame(game: Partial<Every<Game>>): game is Game {
  const { box, symbols, givens, entries, allowed, rules, unreadRules } = game;
  if (!isList(box, 2, isBetween(1, LARGEST_SIDE))) return false;
  const side = Number(box[0]) * Number(box[1]);
  return (
    isBetween(4, LARGEST_SIDE)(side) &&
    (rules === undefined || (areTexts(rules) && rules.length > 0)) &&
    (unreadRules === undefined || unreadRules === true) &&
    typeof symbols === "string" &&
    (symbols === NUMBERS || new Set(symbols).size === side) &&
    isList(givens, side * side, isBetween(0, side)) &&
    isList(entries, side * side, isBetween(0, side)) &&
    MARK_PARTS.every((part) => isList(game[part], side * side, areMarks(side))) &&
    (allowed === undefined || isList(allowed, side * side, areMarks(side))) &&
    givens.every((given, cell) => given === 0 || entries[cell] === 0)
  );
}

function isHistory(edits: unknown, side: number): edits is Edit[] {
  const fits = (changes: object | undefined, isValue: Test): boolean =>
    Object.entries(changes ?? {}).every(
      ([cell, value]) => isBetween(0, side * side - 1)(Number(cell)) && isValue(value),
    );
  const isEdit = (edit: Edit | null): boolean =>
    edit !== null &&
    (edit.rules === undefined || isSplice(edit.rules)) &&
    DIGIT_PARTS.every((part) => fits(edit[part], isBetween(0, side))) &&
    MARK_PARTS.every((part) => fits(edit[part], areMarks(side)));
  return Array.isArray(edits) && edits.every(isEdit);
}

function isSplice({ at, remove, add }: Splice): boolean {
  return [at, remove].every(isBetween(0, Infinity)) && areTexts(add);
}

function areTexts(list: unknown): list is string[] {
  return Array.isArray(list) && list.every((item) => typeof item === "string");
}

function isList(list: unknown, length: number, fits: Test): list is unknown[] {
  return Array.isArray(list) && list.length === length && list.every(fits);
}

function areMarks(side: number): Test {
  return (marks) => Array.isArray(marks) && marks.every(isBetween(1, side));
}

function isBetween(low: number, high: number): Test {
  return (item) => Number.isInteger(item) && Number(item) >= low && Number(item) <= high;
}
