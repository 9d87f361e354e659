// What the keys do to the game.

import { filled } from "../game/game.js";
import { nameOf, placeOf } from "../game/geometry.js";
import {
  withAnswersAsGivens,
  withEntry,
  withGiven,
  withMarkToggled,
  withNotesErased,
} from "../game/moves.js";
import type { Mode } from "../game/saved.js";
import { labelOf } from "../game/symbols.js";
import { isPlayable } from "./help.js";
import { announce, tell } from "./notice.js";
import { change, clashes, game, mode, selected } from "./play.js";

export function type(digit: number, as: Mode = mode.value): void {
  const [current, cell] = [game.value, selected.value];
  if (!mayEdit(as)) return;
  if (as === "givens") change(withGiven(current, cell, digit));
  else if (as === "entries") change(withEntry(current, cell, digit));
  else if (filled(current)[cell] === 0) change(withMarkToggled(current, cell, digit));
  else return tell("Pencil marks go in empty cells.");
  announceCell();
}

export function erase(): void {
  const [current, cell] = [game.value, selected.value];
  if (!mayEdit(mode.value)) return;
  if (current.givens[cell] !== 0) change(withGiven(current, cell, 0));
  else if (current.entries[cell] !== 0) change(withEntry(current, cell, 0));
  else change(withNotesErased(current, cell));
  announceCell();
}

export function makeAnswersGivens(): void {
  change(withAnswersAsGivens(game.value));
  tell("Your answers are now givens. Undo makes them answers again.");
}

/** Says so if it is not. */
export function isGameOnBoard(): boolean {
  if (!isPlayable.value)
    tell("The board is showing something else. Close that to go on with your game.");
  return isPlayable.value;
}

function announceCell(): void {
  const [{ box, symbols, pencilMarks }, cell] = [game.value, selected.value];
  const digit = filled(game.value)[cell];
  const marks = pencilMarks[cell]?.map((mark) => labelOf(symbols, mark)).join(" ");
  const content = digit ? labelOf(symbols, digit) : marks ? `marked ${marks}` : "empty";
  const clash = clashes.value.has(cell) ? ", which clashes" : "";
  announce(`${nameOf(placeOf(box, cell))} is ${content}${clash}.`);
}

function mayEdit(as: Mode): boolean {
  const [{ box, givens }, cell] = [game.value, selected.value];
  if (!isGameOnBoard()) return false;
  if (as === "givens" || givens[cell] === 0) return true;
  tell(`${nameOf(placeOf(box, cell))} is a given. Choose “Givens” to change the puzzle.`);
  return false;
}
