// A game in the engine's terms. Each is the game less some of it, so that no rule is left behind.

import type { Puzzle } from "ninefold/manual";

import type { Game } from "../game/game.js";
import { range, sideOf } from "../game/geometry.js";
import { without } from "../game/moves.js";

/** The game as it is drawn, with nothing that only the page knows. */
function drawn(game: Game): Puzzle {
  const puzzle: Puzzle & Partial<Game> = { ...game };
  for (const part of ["allowed", "covered", "struck"] as const) delete puzzle[part];
  return puzzle;
}

/** The puzzle without the player's work. */
export function puzzleOf(game: Game): Puzzle {
  const pencilMarks = game.allowed?.map((digits, cell) => (game.givens[cell] === 0 ? digits : []));
  return { ...drawn(game), entries: undefined, pencilMarks };
}

/** The puzzle with the player's answers. Pencil marks are notes, and rule nothing out. */
export function answered(game: Game): Puzzle {
  return { ...puzzleOf(game), entries: game.entries };
}

/** The puzzle with the player's work kept apart, so that only the work can be called wrong. */
export function attemptOf(game: Game): Puzzle {
  return { ...puzzleOf(game), progress: drawn(game) };
}

/**
 * The same puzzle, less the candidates that hints have struck. Every cell lists its candidates, so
 * that they cannot be taken for a player's notes.
 */
export function narrowed(game: Game): Game {
  if (!game.allowed && game.struck.every((digits) => digits.length === 0)) return game;
  const all = range(sideOf(game.box)).map((index) => index + 1);
  const allowed = game.struck.map((struck, cell) =>
    without(game.allowed?.[cell]?.length ? game.allowed[cell] : all, struck),
  );
  return { ...game, allowed };
}
