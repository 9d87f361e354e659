// Where cells lie: all of the page's arithmetic on a classic grid. A cell is its index in reading order.

import type { Cell, Unit } from "ninefold/manual";

/** The rows and columns of a box. */
export type Box = [number, number];

export const LARGEST_SIDE = 25;
export const LARGEST_VARIANT = 16;

export function sideOf([rows, columns]: Box): number {
  return rows * columns;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** Boxes as square as possible, else wide. A prime side has none. */
export function usualBox(side: number): Box | undefined {
  const rows = range(Math.floor(Math.sqrt(side)) + 1).findLast((n) => n > 1 && side % n === 0);
  return rows === undefined ? undefined : [rows, side / rows];
}

export function indexOf(box: Box, { row, column }: Cell): number {
  return (row - 1) * sideOf(box) + column - 1;
}

export function placeOf(box: Box, cell: number): Cell {
  const side = sideOf(box);
  return { row: Math.floor(cell / side) + 1, column: (cell % side) + 1 };
}

export function nameOf({ row, column }: Cell): string {
  return `r${row}c${column}`;
}

/** The numbers of a cell's row, column and box. */
function unitsOf(box: Box, cell: number): Record<string, number> {
  const [height, width] = box;
  const { row, column } = placeOf(box, cell);
  return { row, column, box: Math.floor((row - 1) / height) * height + Math.ceil(column / width) };
}

export function cellsOf(box: Box, { kind, number }: Unit): number[] {
  return range(sideOf(box) ** 2).filter((cell) => unitsOf(box, cell)[kind] === number);
}

/** The cells that share a unit with `cell`, itself among them. */
export function classicPeersOf(box: Box, cell: number): Set<number> {
  const [side, [height, width]] = [sideOf(box), box];
  const [row, column] = [Math.floor(cell / side), cell % side];
  const corner = (row - (row % height)) * side + column - (column % width);
  const inBox = (n: number): number => corner + Math.floor(n / width) * side + (n % width);
  return new Set(range(side).flatMap((n) => [row * side + n, n * side + column, inBox(n)]));
}

/** Lines inside the grid, each as the number of rows above it or of columns to its left. */
export interface Borders {
  level: number[];
  upright: number[];
}

export function cellBorders(box: Box): Borders {
  const lines = range(sideOf(box)).slice(1);
  return { level: lines, upright: lines };
}

export function boxBorders(box: Box): Borders {
  const [[height, width], { level, upright }] = [box, cellBorders(box)];
  return {
    level: level.filter((rows) => rows % height === 0),
    upright: upright.filter((columns) => columns % width === 0),
  };
}

/** The cells whose digit is in one of their units twice. */
export function classicClashesIn(box: Box, digits: number[]): Set<number> {
  const [firstPlace, clashing] = [new Map<string, number>(), new Set<number>()];
  digits.forEach((digit, cell) => {
    if (digit === 0) return;
    for (const unit of Object.entries(unitsOf(box, cell))) {
      const claim = `${digit} ${unit.join()}`;
      const first = firstPlace.get(claim);
      if (first === undefined) firstPlace.set(claim, cell);
      else clashing.add(first).add(cell);
    }
  });
  return clashing;
}
