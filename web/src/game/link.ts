// A puzzle in an address: `#LINE`, then `&box=3x2` and `&symbols=…` where a line leaves them open.

import type { ReadOptions } from "ninefold/manual";

import type { Game } from "./game.js";
import { sideOf, usualBox } from "./geometry.js";
import { NUMBERS, labelOf } from "./symbols.js";

export function lineOf({ symbols, givens }: Game): string {
  const labels = givens.map((given) => (given === 0 ? "." : labelOf(symbols, given)));
  return labels.join(symbols === NUMBERS ? " " : "");
}

export function fragmentOf(game: Game): string {
  const parts = [encodeURIComponent(lineOf(game))];
  if (game.box[0] !== usualBox(sideOf(game.box))?.[0]) parts.push(`box=${game.box.join("x")}`);
  if (!"123456789".startsWith(game.symbols)) {
    parts.push(`symbols=${encodeURIComponent(game.symbols)}`);
  }
  return `#${parts.join("&")}`;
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
