// Rules as a setter handles them, and their texts. A clue is a rule, or one region of a jigsaw.

import { type Box, indexOf, nameOf, placeOf, range, sideOf } from "../game/geometry.js";
import { type Kind, kindOf } from "./kinds.js";

export interface Clue {
  kind: Kind;
  cells: number[];
  /** As they are typed, with commas between them. */
  numbers: string;
}

/** A clue of a puzzle. */
export interface Placed extends Clue {
  rule: string;
}

const REGION_LABELS = "123456789ABCDEFG";
const NO_REGION = ".";

export function cluesOf(box: Box, rules: string[] = []): Placed[] {
  return rules.flatMap((rule) => {
    const [kind, words] = [kindOf(rule), rule.split(" ").slice(1)];
    if (kind === undefined) return [];
    if (kind.picks === "region") {
      return regionsOf(words.join("")).map((cells) => ({ kind, cells, numbers: "", rule }));
    }
    const numbers = words.filter((word) => !word.startsWith("r")).join(",");
    return [{ kind, cells: words.flatMap((word) => cellsIn(box, word)), numbers, rule }];
  });
}

function regionsOf(map: string): number[][] {
  const labels = [...new Set(map)].filter((label) => label !== NO_REGION);
  return labels.map((label) => range(map.length).filter((cell) => map[cell] === label));
}

/** Those of `r1c2`, or of a straight run such as `r1c2-r4c5`. */
function cellsIn(box: Box, word: string): number[] {
  const [first, last = first] = [...word.matchAll(/r(\d+)c(\d+)/g)].map(([, row, column]) =>
    indexOf(box, { row: Number(row), column: Number(column) }),
  );
  if (first === undefined || last === undefined) return [];
  const ray = rayFrom(box, first, last);
  return ray.slice(0, ray.indexOf(last) + 1);
}

/** From a cell in the direction of another, up to the edge. */
function rayFrom(box: Box, first: number, second: number): number[] {
  if (first === second) return [first];
  const [side, from, to] = [sideOf(box), placeOf(box, first), placeOf(box, second)];
  const [down, across] = [Math.sign(to.row - from.row), Math.sign(to.column - from.column)];
  return range(side)
    .map((step) => ({ row: from.row + step * down, column: from.column + step * across }))
    .filter(({ row, column }) => Math.min(row, column) >= 1 && Math.max(row, column) <= side)
    .map((place) => indexOf(box, place));
}

/** All the cells of a clue, of which the setter has picked enough. */
export function wholeOf(box: Box, { kind, cells }: Clue): number[] {
  const [side, [first, second]] = [sideOf(box), cells];
  const sorted = cells.toSorted((a, b) => a - b);
  if (first === undefined) return [];
  switch (kind.picks) {
    case "line":
    case "list":
    case "ordered-pair":
      return cells;
    case "straight":
      return rayFrom(box, first, second ?? inwardFrom(box, first));
    case "slant":
      // A finger strays on the way, so the last cell gives the direction.
      return rayFrom(box, first, cells.at(-1) ?? first);
    case "block": {
      const corner =
        (sorted[0] ?? 0) -
        ((sorted[0] ?? 0) % side) +
        Math.min(...cells.map((cell) => cell % side));
      const block = [corner, corner + 1, corner + side, corner + side + 1];
      const spans = (one: number, other: number): boolean =>
        [one, other].every((place) => cells.includes(block[place] ?? -1));
      const isBlock = cells.every((cell) => block.includes(cell)) && (spans(0, 3) || spans(1, 2));
      return isBlock ? block : sorted;
    }
    default:
      return sorted;
  }
}

/** The next cell from an edge. A corner has two, and gives itself. */
function inwardFrom(box: Box, cell: number): number {
  const [side, { row, column }] = [sideOf(box), placeOf(box, cell)];
  const inwards = (place: number): number => Number(place === 1) - Number(place === side);
  const [down, across] = [inwards(row), inwards(column)];
  return down !== 0 && across !== 0 ? cell : cell + down * side + across;
}

/** The texts of a clue that is no region. The engine judges whether they make sense. */
export function textsOf(box: Box, clue: Clue): string[] {
  const { kind, numbers } = clue;
  const areFigures = kind.numbers === "digits" && sideOf(box) <= 9;
  const words = numbers.split(",").flatMap((number) => (areFigures ? [...number] : number || []));
  const names = wholeOf(box, clue).map((cell) => nameOf(placeOf(box, cell)));
  const lists = kind.picks === "each" ? names.map((name) => [name]) : [names];
  return lists.map((list) => [kind.name, ...words, ...list].join(" "));
}

/** The rules with these regions in place of their jigsaw's. */
export function withRegions(box: Box, rules: string[], regions: number[][]): string[] {
  const others = rules.filter((rule) => kindOf(rule)?.picks !== "region");
  const map = range(sideOf(box) ** 2).map(
    (cell) => REGION_LABELS[regions.findIndex((cells) => cells.includes(cell))] ?? NO_REGION,
  );
  return regions.length > 0 ? [`jigsaw ${map.join("")}`, ...others] : others;
}

/** Such as `Killer cage 15: r1c1 r1c2`. */
export function describe(box: Box, clue: Clue): string {
  const { kind, numbers, cells } = clue;
  const names = cells.map((cell) => nameOf(placeOf(box, cell)));
  const isRay = ["straight", "slant"].includes(kind.picks) && names.length > 1;
  const place = isRay ? `${names[0]} to ${names.at(-1)}` : names.join(" ");
  return `${kind.label} ${numbers}`.trim() + (place && `: ${place}`);
}
