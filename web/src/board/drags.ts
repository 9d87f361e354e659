// A setter's mouse, pen or finger on the board.

import { sideOf } from "../game/geometry.js";
import { game, select } from "../state/play.js";
import { dragTo, isSetting, settle, startAt, tap } from "../state/setter.js";
import { isZoomed } from "./zoom.js";

/** A cell's corners do not count, so that a drag can pass between two cells on a slant. */
const REACH = 0.68;
/** A quick drag reports few places. The way between them is followed in steps of this many cells. */
const STRIDE = 0.1;

/** Whether the next click only ends a press that has been followed already. */
let isFollowed = false;

/** For a click without a pointer, such as a screen reader's. */
export function tapCell(cell: number, { detail }: MouseEvent): void {
  if (isSetting.value && (!isFollowed || detail === 0)) tap(cell);
  isFollowed = false;
}

/** Chromium takes a quick drag for a fling even where nothing scrolls, and then drops the next tap. */
export function preventFling(event: TouchEvent): void {
  if (!isZoomed.value && event.cancelable) event.preventDefault();
}

export function followDrag(down: PointerEvent, grid: HTMLElement): void {
  if (!isSetting.value || !down.isPrimary || down.button !== 0) return;
  isFollowed = true;
  let hasDragged = false;
  const side = sideOf(game.value.box);
  const locate = ({ clientX, clientY }: PointerEvent): [number, number] => {
    const { left, top, width } = grid.getBoundingClientRect();
    return [((clientX - left) / width) * side, ((clientY - top) / width) * side];
  };
  let [x, y] = locate(down);
  const within = (place: number): number => Math.min(Math.max(Math.floor(place), 0), side - 1);
  let last = within(y) * side + within(x);
  const ending = new AbortController();

  const reach = (x: number, y: number): void => {
    const [column, row] = [within(x), within(y)];
    const cell = row * side + column;
    if (cell === last || Math.abs(x - column - 0.5) + Math.abs(y - row - 0.5) > REACH) return;
    const mayGoOn = hasDragged || startAt(last);
    hasDragged = true;
    if (!mayGoOn) return ending.abort();
    select((last = cell));
    dragTo(cell);
  };
  const move = (event: PointerEvent): void => {
    const [toX, toY] = locate(event);
    const steps = Math.ceil(Math.hypot(toX - x, toY - y) / STRIDE);
    for (let step = 1; step <= steps && !ending.signal.aborted; step += 1) {
      reach(x + ((toX - x) * step) / steps, y + ((toY - y) * step) / steps);
    }
    [x, y] = [toX, toY];
  };
  const end = ({ type }: PointerEvent): void => {
    ending.abort();
    if (type === "pointercancel") return;
    select(last);
    if (hasDragged) settle(true);
    else tap(last);
  };
  for (const [type, on] of [
    ["pointermove", move],
    ["pointerup", end],
    ["pointercancel", end],
  ] as const) {
    addEventListener(type, (event) => event.pointerId === down.pointerId && on(event), {
      signal: ending.signal,
    });
  }
}
