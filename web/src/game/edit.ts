// The difference between two states of one game. A history of these is small enough to store.

import { type Game, listed } from "./game.js";

/** All that play can change in a cell. */
export const DIGIT_PARTS = ["givens", "entries"] as const;
export const MARK_PARTS = ["pencilMarks", "covered", "struck"] as const;
const PARTS = [...DIGIT_PARTS, ...MARK_PARTS];

/** From the place `at`, so many rules go, and others come. */
export interface Splice {
  at: number;
  remove: number;
  add: string[];
}

/** New values, by part and then by cell. */
export type Edit = { [Part in (typeof PARTS)[number]]?: Record<number, Game[Part][number]> } & {
  rules?: Splice;
};

export function editBetween(from: Game, to: Game): Edit {
  const changes = PARTS.flatMap((part) => {
    const cells = [...to[part].entries()].filter(
      ([cell, value]) => String(value) !== String(from[part][cell]),
    );
    return cells.length > 0 ? [[part, Object.fromEntries(cells)]] : [];
  });
  const rules = spliceBetween(from.rules, to.rules);
  return { ...Object.fromEntries(changes), ...(rules && { rules }) };
}

function spliceBetween(from: string[] = [], to: string[] = []): Splice | undefined {
  const shorter = Math.min(from.length, to.length);
  let [at, tail] = [0, 0];
  while (at < shorter && from[at] === to[at]) at += 1;
  while (at + tail < shorter && from.at(-1 - tail) === to.at(-1 - tail)) tail += 1;
  const [remove, add] = [from.length - at - tail, to.slice(at, to.length - tail)];
  return remove + add.length > 0 ? { at, remove, add } : undefined;
}

export function withEdit(game: Game, edit: Edit): Game {
  const parts = PARTS.map((part) => [part, Object.assign([...game[part]], edit[part])]);
  const edited: Game = { ...game, ...Object.fromEntries(parts) };
  if (edit.rules === undefined) return edited;
  const { at, remove, add } = edit.rules;
  return { ...edited, rules: listed((game.rules ?? []).toSpliced(at, remove, ...add)) };
}

/** The cell that a player would say was edited, if there is any change. */
export function cellOf(edit: Edit): number | undefined {
  return PARTS.flatMap((part) => Object.keys(edit[part] ?? {})).map(Number)[0];
}
