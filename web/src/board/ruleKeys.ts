// The keys of a setter. Those that it leaves alone move about the board as ever.

import { indexOf, placeOf, sideOf } from "../game/geometry.js";
import { game, select, selected } from "../state/play.js";
import {
  add,
  backspace,
  dragTo,
  isDrawing,
  removeAtCursor,
  settle,
  startAt,
  takeBack,
  tap,
  typeSign,
} from "../state/setter.js";

const STEPS: Record<string, [down: number, across: number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

/** Returns whether the key was a setter's. */
export function setByKey({ key, shiftKey }: KeyboardEvent): boolean {
  const step = shiftKey ? STEPS[key] : undefined;
  if (step) drawOn(step);
  else if (/^[\d,-]$/.test(key)) typeSign(key);
  else if (key === " ") tap(selected.value);
  else if (key === "Enter") add();
  else if (key === "Backspace" && isDrawing.value) backspace();
  else if (key === "Backspace" || key === "Delete") removeAtCursor();
  else if (key === "Escape" && isDrawing.value) takeBack();
  else return false;
  return true;
}

function drawOn([down, across]: [number, number]): void {
  const { box } = game.value;
  const from = placeOf(box, selected.value);
  const [row, column] = [from.row + down, from.column + across];
  const isInside = Math.min(row, column) >= 1 && Math.max(row, column) <= sideOf(box);
  if (!isInside || !startAt(selected.value)) return;
  select(indexOf(box, { row, column }));
  dragTo(selected.value);
  settle(false);
}
