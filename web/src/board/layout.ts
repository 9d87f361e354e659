// Where a pencil mark sits in its cell.

import type { Drawing } from "ninefold/manual";

import { type Box, sideOf } from "../game/geometry.js";

/** The share of a cell that stays free on each side. */
const MARGIN = 0.06;

/** Inside a cage's outline, and below its total. */
const CORNERED = { top: 0.27, others: 0.13 };

/** The middle of a digit's mark, from the cell's top left corner, with the cell as the unit. */
export function markCentre(box: Box, digit: number, isCornered = false): { x: number; y: number } {
  const across = marksAcross(box);
  const down = Math.ceil(sideOf(box) / across);
  const { top, others } = isCornered ? CORNERED : { top: MARGIN, others: MARGIN };
  const middle = (place: number, of: number, start: number): number =>
    start + ((place + 0.5) / of) * (1 - start - others);
  return {
    x: middle((digit - 1) % across, across, others),
    y: middle(Math.floor((digit - 1) / across), down, top),
  };
}

/** Whether a rule has a text at the top of a cell, for which all marks then make room. */
export function hasCorners(box: Box, drawing?: Drawing): boolean {
  const isInCorner = ([x, y]: [number, number]): boolean =>
    Math.min(x, y) > 0 && Math.max(x, y) < sideOf(box) && Math.abs((y % 1) - 0.2) < 0.06;
  return (
    drawing?.figures.some(({ shape, points }) => shape === "text" && points.some(isInCorner)) ??
    false
  );
}

export function marksAcross(box: Box): number {
  return Math.ceil(Math.sqrt(sideOf(box)));
}
