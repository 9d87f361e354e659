// A puzzle in an address: `#LINE`, then `&box=3x2` and `&symbols=…` where a line leaves them open.

import type { ReadOptions } from "ninefold/manual";

import type { Game } from "./game.js";
import { range } from "./geometry.js";
import { NUMBERS, labelOf } from "./symbols.js";

const FIGURES = "123456789";

/** Whether a line can hold all of the puzzle. Only that of a 9×9 has room for candidates. */
export function fitsALine({ allowed, symbols }: Game): boolean {
  return allowed === undefined || symbols === FIGURES;
}

export function lineOf(game: Game): string {
  const { symbols, givens, allowed } = game;
  if (allowed && fitsALine(game)) {
    return givens.map((given, cell) => slotsOf(given ? [given] : allowed[cell])).join("");
  }
  const labels = givens.map((given) => (given === 0 ? "." : labelOf(symbols, given)));
  return labels.join(symbols === NUMBERS ? " " : "");
}

function slotsOf(digits: number[] = []): string {
  const isAllowed = (digit: number): boolean => digits.length === 0 || digits.includes(digit);
  return range(FIGURES.length)
    .map((slot) => (isAllowed(slot + 1) ? slot + 1 : "."))
    .join("");
}

export function fragmentOf(game: Game): string {
  const { box, symbols } = game;
  const isFigures = FIGURES.startsWith(symbols);
  // Mail and chat programs take dots at the end of a link for punctuation, and leave them out.
  const parts = [encodeURIComponent(isFigures ? lineOf(game).replaceAll(".", "0") : lineOf(game))];
  if (box[0] !== box[1]) parts.push(`box=${box.join("x")}`);
  if (!isFigures) parts.push(`symbols=${encodeURIComponent(symbols)}`);
  return `#${parts.join("&")}`;
}

/** The fragment, and then without the punctuation of a sentence round it. A last dot may be a cell. */
export function spellingsOf(fragment: string): string[] {
  const plain = fragment.replace(/%(22|3E|E2%80%(9D|A6))/gi, "!");
  const extra = /[.,;:!?)\]>"'”…]{0,3}$/.exec(plain.slice(-3))?.[0].length ?? 0;
  return [fragment, ...range(extra).map((count) => plain.slice(0, -count - 1))];
}

export function readFragment(fragment: string): { text: string; options: ReadOptions } {
  const [line = "", ...rest] = fragment.replace(/^#/, "").split("&");
  const settings = new URLSearchParams(rest.join("&"));
  const [box, symbols] = [settings.get("box"), settings.get("symbols") ?? undefined];
  const sizes = box?.match(/^(\d+)x(\d+)$/);
  if (sizes === null) throw new RangeError("its box is not of the form 3x2");
  return {
    text: decoded(line),
    options: { box: sizes && [Number(sizes[1]), Number(sizes[2])], symbols },
  };
}

/** With a stray `%` the text stays as it is, and the reader names the place. */
function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
