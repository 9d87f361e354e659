// A puzzle in an address: `#LINE`, then `&box=3x2` and `&symbols=…` where a line leaves them open.
// A variant is `#variant&box=3x3&rules=…&givens=LINE`. A page that knows no rules finds no puzzle
// in that, and a link that was cut short lacks givens, so neither opens with rules missing.

import type { ReadOptions } from "ninefold/manual";

import { type Game, isVariant } from "./game.js";
import { range } from "./geometry.js";
import { NUMBERS, labelOf } from "./symbols.js";

const FIGURES = "123456789";
const VARIANT = "variant";
/** These need no escape in an address, and no rule has them. */
const [BETWEEN_WORDS, BETWEEN_RULES] = ["_", "~"];

export interface Link {
  text: string;
  options: ReadOptions;
  unreadRules?: true;
}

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
  const { box, symbols, rules, unreadRules } = game;
  const isFigures = FIGURES.startsWith(symbols);
  // Mail and chat programs take dots at the end of a link for punctuation, and leave them out.
  const line = encodeURIComponent(isFigures ? lineOf(game).replaceAll(".", "0") : lineOf(game));
  const parts: string[] = [];
  if (box[0] !== box[1] || isVariant(game)) parts.push(`box=${box.join("x")}`);
  if (!isFigures) parts.push(`symbols=${encodeURIComponent(symbols)}`);
  if (!isVariant(game)) return `#${[line, ...parts].join("&")}`;
  const words = rules?.join(BETWEEN_RULES).replaceAll(" ", BETWEEN_WORDS);
  if (words) parts.push(`rules=${encodeURIComponent(words)}`);
  if (unreadRules) parts.push("unread=1");
  return `#${[VARIANT, ...parts, `givens=${line}`].join("&")}`;
}

/** The fragment, and then without the punctuation of a sentence round it. A last dot may be a cell. */
export function spellingsOf(fragment: string): string[] {
  const plain = fragment.replace(/%(22|3E|E2%80%(9D|A6))/gi, "!");
  const extra = /[.,;:!?)\]>"'”…]{0,3}$/.exec(plain.slice(-3))?.[0].length ?? 0;
  return [fragment, ...range(extra).map((count) => plain.slice(0, -count - 1))];
}

export function readFragment(fragment: string): Link {
  const [line = "", ...rest] = fragment.replace(/^#/, "").split("&");
  const settings = new URLSearchParams(rest.join("&"));
  const [box, symbols] = [settings.get("box"), settings.get("symbols") ?? undefined];
  const sizes = box?.match(/^(\d+)x(\d+)$/);
  if (sizes === null) throw new RangeError("its box is not of the form 3x2");
  const options: ReadOptions = {
    box: sizes && [Number(sizes[1]), Number(sizes[2])],
    symbols,
    rules: settings.get("rules")?.replaceAll(BETWEEN_WORDS, " ").split(BETWEEN_RULES),
  };
  const text = line === VARIANT ? settings.get("givens") : decoded(line);
  if (text === null) throw new RangeError("its end is missing");
  return { text, options, unreadRules: settings.has("unread") || undefined };
}

/** With a stray `%` the text stays as it is, and the reader names the place. */
function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
