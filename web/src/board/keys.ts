// The keyboard. Its keys go to the board wherever the focus is, unless that is in a dialog.

import type { Game } from "../game/game.js";
import { sideOf } from "../game/geometry.js";
import { NUMBERS, digitOf, spanOf } from "../game/symbols.js";
import { goToLink, goToStep, help, isPlayable, link } from "../state/help.js";
import { announce, tell } from "../state/notice.js";
import { game, mode, redo, select, selected, setMode, undo } from "../state/play.js";
import { isSetting, takeBack } from "../state/setter.js";
import { erase, isGameOnBoard, type } from "../state/typing.js";
import { closeHelp, focusBoard } from "./focus.js";
import { setByKey } from "./ruleKeys.js";

/** Two figures typed within this time make one number, such as 12. */
const NUMBER_MS = 1000;
const TURNS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

let lastFigure: { key: string; time: number; cell: number; before: Game } | undefined;
let lastKey = "";
/** A control that was clicked has the focus by accident. One that was tabbed to keeps its keys. */
let usesPointer = false;

export function listenForKeys(): void {
  addEventListener("pointerdown", () => ([usesPointer, lastKey] = [true, ""]), { capture: true });
  addEventListener("keydown", (event) => {
    if (document.body.inert) return;
    if (event.key === "Tab") usesPointer = false;
    if (!event.altKey && !belongsToControl(event) && handle(event)) event.preventDefault();
    lastKey = event.key;
  });
}

function belongsToControl({ target, key }: KeyboardEvent): boolean {
  const isIn = (selector: string): boolean =>
    target instanceof Element && target.closest(selector) !== null;
  if (isIn("dialog") || (!usesPointer && isIn("select"))) return true;
  if (/^(Arrow|Page|Home|End)/.test(key)) return isIn(usesPointer ? "[type=range]" : "input");
  return [" ", "Enter"].includes(key) && !usesPointer && isIn("button, summary, input");
}

function handle(event: KeyboardEvent): boolean {
  if (event.key === "Escape" && help.value !== null) {
    closeHelp();
    return true;
  }
  if (turnPage(event)) return true;
  const isCommand = event.ctrlKey || event.metaKey;
  const edit = isSetting.value ? setByKey : enter;
  const isForBoard = (isCommand ? travel(event) : edit(event)) || move(event) || switchMode(event);
  if (isForBoard && !isCommand) focusBoard({ preventScroll: true });
  return isForBoard;
}

function turnPage({ key, shiftKey }: KeyboardEvent): boolean {
  const [shown, turn] = [help.value, TURNS[key]];
  if (turn === undefined) return false;
  if (shiftKey && (shown?.kind === "step" || shown?.kind === "explanation"))
    goToLink(link.value + turn);
  else if (shown?.kind === "explanation") goToStep(shown.index + turn);
  else return false;
  return true;
}

function move({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const [side, cell] = [sideOf(game.value.box), selected.value];
  const [column, last, isFar] = [cell % side, side * side - 1, ctrlKey || metaKey];
  // A Space after a row's last cell has gone on to the next row already.
  const nextRow = column === 0 && lastKey === " " ? cell : (cell - column + side) % (last + 1);
  const destinations: Record<string, number | undefined> = {
    ArrowLeft: column === 0 ? cell : cell - 1,
    ArrowRight: column === side - 1 ? cell : cell + 1,
    ArrowUp: cell < side ? cell : cell - side,
    ArrowDown: cell + side > last ? cell : cell + side,
    Home: isFar ? 0 : cell - column,
    End: isFar ? last : cell - column + side - 1,
    // With Ctrl these two change the browser's tab.
    PageUp: isFar ? undefined : column,
    PageDown: isFar ? undefined : last - side + 1 + column,
    " ": cell === last ? 0 : cell + 1,
    Enter: mode.value === "givens" ? nextRow : undefined,
  };
  const destination = destinations[key];
  if (destination === undefined) return false;
  select(destination);
  focusBoard();
  return true;
}

function switchMode({ key }: KeyboardEvent): boolean {
  if (key !== "Enter" || !isPlayable.value || isSetting.value) return false;
  setMode(mode.value === "entries" ? "marks" : "entries");
  announce(mode.value === "marks" ? "Typing pencil marks." : "Typing answers.");
  return true;
}

function travel({ key, shiftKey }: KeyboardEvent): boolean {
  const action = { z: shiftKey ? redo : takeBack, y: redo }[key.toLowerCase()];
  if (action && isGameOnBoard()) action();
  return action !== undefined;
}

function enter(event: KeyboardEvent): boolean {
  const { box, symbols } = game.value;
  const read = (text: string): number | undefined => digitOf(symbols, sideOf(box), text);
  const { key, isShifted } = read(event.key) ? asTyped(event) : asLabelled(event);
  const digit =
    (symbols === NUMBERS ? continued(key, event.timeStamp, read) : undefined) ?? read(key);
  const before = game.value;
  if (digit !== undefined) type(digit, isShifted && mode.value !== "givens" ? "marks" : mode.value);
  else if (["Backspace", "Delete", ".", "0"].includes(key)) erase();
  else if (/^[\p{L}\d]$/u.test(key)) tell(noSymbol(key, game.value));
  else return false;
  lastFigure = { key, time: event.timeStamp, cell: selected.value, before };
  if (digit === undefined || digit > 9) lastFigure = undefined;
  return true;
}

interface Stroke {
  key: string;
  isShifted: boolean;
}

/** On a French keyboard it takes Shift to type a figure at all. */
function asTyped({ key, shiftKey }: KeyboardEvent): Stroke {
  return { key, isShifted: shiftKey && !/^\d$/.test(key) };
}

/** The figure on the key, though Shift has made it a sign, or on the number pad a move. */
function asLabelled(event: KeyboardEvent): Stroke {
  const [, group, figure] = /^(Digit|Numpad)(\d)$/.exec(event.code) ?? [];
  if (figure === undefined || figure === event.key) return asTyped(event);
  if (group === "Digit") return { key: figure, isShifted: event.shiftKey };
  // Windows hides the Shift that turns Num Lock's figures into moves.
  return event.getModifierState("NumLock") ? { key: figure, isShifted: true } : asTyped(event);
}

function noSymbol(key: string, { box, symbols }: Game): string {
  const advice = sideOf(box) > 9 ? " New has empty boards with other symbols." : "";
  return `This puzzle has no ${key.toUpperCase()}. It uses ${spanOf(symbols, sideOf(box))}.${advice}`;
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
