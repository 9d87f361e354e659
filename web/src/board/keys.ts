// The keyboard.

import type { Game } from "../game/game.js";
import { sideOf } from "../game/geometry.js";
import { NUMBERS, digitOf } from "../game/symbols.js";
import { goToStep, help, isPlayable } from "../state/help.js";
import { announce } from "../state/notice.js";
import { game, mode, redo, select, selected, setMode, undo } from "../state/play.js";
import { erase, type } from "../state/typing.js";
import { closeHelp, focusBoard } from "./focus.js";

/** Two figures typed within this time make one number, such as 12. */
const NUMBER_MS = 1000;

let lastFigure: { key: string; time: number; cell: number; before: Game } | undefined;

/** Moving about. Elsewhere, buttons and sliders have their own use for these keys. */
export function onBoardKey(event: KeyboardEvent): void {
  if (event.altKey) return;
  const destination = destinationOf(event);
  if (destination !== undefined) {
    select(destination);
    focusBoard();
  } else if (event.key === "Enter" && isPlayable.value) {
    setMode(mode.value === "entries" ? "marks" : "entries");
    announce(mode.value === "marks" ? "Typing pencil marks." : "Typing answers.");
  } else {
    return;
  }
  event.preventDefault();
}

function destinationOf({ key, ctrlKey, metaKey }: KeyboardEvent): number | undefined {
  const [side, cell] = [sideOf(game.value.box), selected.value];
  const [column, last, isFar] = [cell % side, side * side - 1, ctrlKey || metaKey];
  const destinations: Record<string, number> = {
    ArrowLeft: column === 0 ? cell : cell - 1,
    ArrowRight: column === side - 1 ? cell : cell + 1,
    ArrowUp: cell < side ? cell : cell - side,
    ArrowDown: cell + side > last ? cell : cell + side,
    Home: isFar ? 0 : cell - column,
    End: isFar ? last : cell - column + side - 1,
    PageUp: column,
    PageDown: last - side + 1 + column,
    " ": cell === last ? 0 : cell + 1,
  };
  return destinations[key];
}

/** Digits, erasing and undoing, which work wherever the focus is, unless it is in a form. */
export function onPageKey(event: KeyboardEvent): void {
  if (event.target instanceof Element && event.target.closest("dialog, select")) return;
  if (event.altKey) return;
  if (event.key === "Escape" && help.value !== null) return closeHelp();
  if (event.key.startsWith("Arrow")) return onStrayArrow(event);
  const isHandled = event.ctrlKey || event.metaKey ? travel(event) : enter(event);
  if (isHandled) event.preventDefault();
}

/** Arrows that neither the board nor an input has taken turn the explanation, or go to the board. */
function onStrayArrow(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.target instanceof HTMLInputElement) return;
  const [shown, turn] = [help.value, { ArrowLeft: -1, ArrowRight: 1 }[event.key]];
  if (shown?.kind === "explanation" && turn !== undefined) goToStep(shown.index + turn);
  else if (isPlayable.value) onBoardKey(event);
}

function travel({ key, shiftKey }: KeyboardEvent): boolean {
  const action = { z: shiftKey ? redo : undo, y: redo }[key.toLowerCase()];
  action?.();
  return action !== undefined;
}

function enter(event: KeyboardEvent): boolean {
  const { box, symbols } = game.value;
  const read = (text: string): number | undefined => digitOf(symbols, sideOf(box), text);
  const figure = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  // On a French keyboard it takes Shift to type a figure at all.
  const isMark = event.shiftKey && !/^\d$/.test(event.key);
  const key = read(event.key) === undefined && figure !== undefined ? figure : event.key;
  const digit =
    (symbols === NUMBERS ? continued(key, event.timeStamp, read) : undefined) ?? read(key);
  const before = game.value;
  if (digit !== undefined) type(digit, isMark && mode.value !== "givens" ? "marks" : mode.value);
  else if (["Backspace", "Delete", ".", "0"].includes(key)) erase();
  else return false;
  lastFigure = { key, time: event.timeStamp, cell: selected.value, before };
  if (digit === undefined || digit > 9) lastFigure = undefined;
  return true;
}

/** The number that `key` makes with the figure before it, whose own edit is then taken back. */
function continued(
  key: string,
  time: number,
  read: (text: string) => number | undefined,
): number | undefined {
  if (lastFigure?.cell !== selected.value || time - lastFigure.time > NUMBER_MS) return undefined;
  const digit = read(lastFigure.key + key);
  if (digit !== undefined && game.value !== lastFigure.before) undo();
  return digit;
}
