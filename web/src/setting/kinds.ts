// The kinds of rule that a setter can draw, and how each is entered. What they mean is the engine's.

/** How the cells of a rule are picked. */
export type Picks =
  /** In any order. A cell is in one such rule at most, so a tap on it opens that rule. */
  | "cage"
  /** The same, and a region has as many cells as a row. Together they are one rule. */
  | "region"
  | "area"
  /** In order, in one drag; in order, from anywhere. */
  | "line"
  | "list"
  /** Two in any order; two in order. */
  | "pair"
  | "ordered-pair"
  /** Each cell gets a rule of its own. */
  | "each"
  /** A 2×2 block, of which two opposite corners are enough. */
  | "block"
  /** From the edge inwards, along a row or a column; along a diagonal. */
  | "straight"
  | "slant"
  | "grid";

/** `awaited` may be left out, but usually comes after the cells. `rare` is usually left out. */
export type Numbers = "none" | "rare" | "awaited" | "one" | "digits" | "list";

export interface Kind {
  /** The engine's name. */
  name: string;
  label: string;
  group: string;
  picks: Picks;
  numbers: Numbers;
  /** What its number is called. */
  noun: string;
  /** What to do, where the way of picking does not say enough. */
  advice?: string;
}

type Row = [
  name: string,
  label: string,
  picks: Picks,
  numbers?: Numbers,
  noun?: string,
  advice?: string,
];

const FROM_BULB = "Drag from the bulb to the tip.";

// prettier-ignore
const TABLE: Record<string, Row[]> = {
  "Cages and regions": [
    ["killer", "Killer cage", "cage", "awaited", "total"],
    ["jigsaw", "Jigsaw region", "region"],
    ["extra-region", "Extra region", "area"],
    ["sum", "Sum with repeats", "list", "list", "total", "Pick the cells and type the total, then perhaps a factor for each."],
    ["clone", "Clone", "list", "none", "", "Pick some cells, then their twins in the same order, and add."],
  ],
  Lines: [
    ["thermo", "Thermo", "line", "none", "", FROM_BULB],
    ["slow-thermo", "Slow thermo", "line", "none", "", FROM_BULB],
    ["arrow", "Arrow", "line", "none", "", "Drag from the circle to the tip."],
    ["pill-arrow", "Pill arrow", "line", "one", "length", "Drag over the pill and on to the tip, then type the pill's length."],
    ["double-arrow", "Double arrow", "line"],
    ["whisper", "Whisper", "line", "rare", "difference"],
    ["renban", "Renban", "line"],
    ["palindrome", "Palindrome", "line"],
    ["between", "Between line", "line"],
    ["lockout", "Lockout line", "line", "rare", "difference"],
    ["region-sum", "Region sum line", "line"],
    ["nabner", "Nabner", "line"],
    ["entropic", "Entropic line", "line"],
    ["modular", "Modular line", "line", "rare", "divisor"],
    ["zipper", "Zipper", "line"],
    ["pair-table", "Table of pairs", "line", "digits", "pairs", "Drag along the line, then type the pairs of digits."],
  ],
  "Pairs of cells": [
    ["white-dot", "White dot", "pair", "rare", "difference"],
    ["black-dot", "Black dot", "pair", "rare", "ratio"],
    ["xv", "X or V", "pair", "one", "total", "Pick two cells, then type 10 for an X or 5 for a V."],
    ["greater-than", "Greater than", "ordered-pair", "none", "", "Drag from the greater cell to the smaller."],
  ],
  "Marked cells": [
    ["odd", "Odd", "each"],
    ["even", "Even", "each"],
    ["maximum", "Maximum", "each"],
    ["minimum", "Minimum", "each"],
    ["quadruple", "Quadruple", "block", "digits", "digits"],
    ["candidates", "Allowed digits", "area", "digits", "digits"],
    ["row-indexer", "Row indexer", "each"],
    ["column-indexer", "Column indexer", "each"],
    ["box-indexer", "Box indexer", "each"],
  ],
  "Outside the grid": [
    ["little-killer", "Little killer", "slant", "one", "total"],
    ["sandwich", "Sandwich", "straight", "one", "total"],
    ["x-sum", "X-sum", "straight", "one", "total"],
    ["skyscraper", "Skyscraper", "straight", "one", "count"],
    ["numbered-room", "Numbered room", "straight", "one", "digit"],
  ],
  "The whole grid": [
    ["diagonal", "Both diagonals", "grid"],
    ["diagonal-up", "Rising diagonal", "grid"],
    ["diagonal-down", "Falling diagonal", "grid"],
    ["windoku", "Windoku", "grid"],
    ["disjoint", "Disjoint groups", "grid"],
    ["anti-knight", "Anti-knight", "grid"],
    ["anti-king", "Anti-king", "grid"],
    ["nonconsecutive", "Nonconsecutive", "grid"],
    ["negative-white-dot", "All white dots given", "grid"],
    ["negative-black-dot", "All black dots given", "grid"],
    ["negative-xv", "All X and V given", "grid"],
    ["global-entropy", "Global entropy", "grid"],
    ["global-mod", "Global mod", "grid"],
    ["no-boxes", "No boxes", "grid"],
  ],
};

export const GROUPS = Object.keys(TABLE);

export const KINDS = Object.entries(TABLE).flatMap(([group, rows]) =>
  rows.map(([name, label, picks, numbers = "none", noun = "", advice]): Kind => ({
    name,
    label,
    group,
    picks,
    numbers,
    noun,
    advice,
  })),
) as [Kind, ...Kind[]];

const WAYS: Record<Picks, string> = {
  cage: "Drag over the cells",
  region: "Drag over the cells of a region, or tap them",
  area: "Drag over the cells",
  line: "Drag along the line",
  list: "Pick the cells in order",
  pair: "Drag from one cell to the other",
  "ordered-pair": "Drag from one cell to the other",
  each: "Tap a cell to mark it, and again to clear it",
  block: "Drag across a 2×2 block",
  straight: "Drag from the edge inwards",
  slant: "Drag from the edge inwards along a diagonal",
  grid: "It holds for the whole grid",
};

export function adviceOn(kind: Kind): string {
  const { advice, picks, noun } = kind;
  return advice ?? `${WAYS[picks]}${awaitsNumber(kind) ? `, then type the ${noun}` : ""}.`;
}

/** Whether the end of a drag is not yet the end of the rule. */
export function awaitsNumber({ numbers }: Kind): boolean {
  return numbers !== "none" && numbers !== "rare";
}

export function isExclusive({ picks }: Kind): boolean {
  return picks === "cage" || picks === "region";
}

/** The kind of a rule, or the one of that name. */
export function kindOf(rule: string): Kind | undefined {
  return KINDS.find(({ name }) => name === rule.split(" ", 1)[0]);
}

/** Such as `killer` and `anti-knight`, each once. */
export function namesOf(rules: string[]): string[] {
  return [...new Set(rules.flatMap((rule) => rule.split(" ", 1)))];
}
