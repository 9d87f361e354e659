// What a digit or an erasure does to the selected cell.

import { filled, withEntry, withGiven, withMarkToggled, withMarks } from "../game/game.js";
import { nameOf, placeOf } from "../game/geometry.js";
import type { Mode } from "../game/storage.js";
import { isPlayable } from "./help.js";
import { tell } from "./notice.js";
import { change, game, mode, selected } from "./play.js";

export function type(digit: number, as: Mode = mode.value): void {
  const [current, cell] = [game.value, selected.value];
  if (!mayEdit(as)) return;
  if (as === "givens") change(withGiven(current, cell, digit));
  else if (as === "entries") change(withEntry(current, cell, digit));
  else if (filled(current)[cell] === 0) change(withMarkToggled(current, cell, digit));
  else tell("Pencil marks go in empty cells.");
}

export function erase(): void {
  const [current, cell] = [game.value, selected.value];
  if (!mayEdit(mode.value)) return;
  change(filled(current)[cell] ? withGiven(current, cell, 0) : withMarks(current, cell, []));
}

function mayEdit(as: Mode): boolean {
  const [{ box, givens }, cell] = [game.value, selected.value];
  if (!isPlayable.value) {
    tell("The board is showing something else. Close that to go on with your game.");
  } else if (as !== "givens" && givens[cell] !== 0) {
    tell(`${nameOf(placeOf(box, cell))} is a given. Choose “Givens” to change the puzzle.`);
  } else {
    return true;
  }
  return false;
}
