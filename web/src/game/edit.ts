// The difference between two states of one game. A history of these is small enough to store.

import type { Game } from "./game.js";

/** All that play can change. */
export const DIGIT_PARTS = ["givens", "entries"] as const;
export const MARK_PARTS = ["pencilMarks", "covered", "struck"] as const;
const PARTS = [...DIGIT_PARTS, ...MARK_PARTS];

/** New values, by part and then by cell. */
export type Edit = { [Part in (typeof PARTS)[number]]?: Record<number, Game[Part][number]> };

export function editBetween(from: Game, to: Game): Edit {
  const changes = PARTS.flatMap((part) => {
    const cells = [...to[part].entries()].filter(
      ([cell, value]) => String(value) !== String(from[part][cell]),
    );
    return cells.length > 0 ? [[part, Object.fromEntries(cells)]] : [];
  });
  return Object.fromEntries(changes);
}

export function withEdit(game: Game, edit: Edit): Game {
  const parts = PARTS.map((part) => [part, Object.assign([...game[part]], edit[part])]);
  return { ...game, ...Object.fromEntries(parts) };
}

/** The cell that a player would say was edited, if there is any change. */
export function cellOf(edit: Edit): number | undefined {
  return PARTS.flatMap((part) => Object.keys(edit[part] ?? {})).map(Number)[0];
}
