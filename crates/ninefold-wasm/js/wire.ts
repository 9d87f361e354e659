// Arguments and results as they cross into and out of WebAssembly.

import type { Characters, Digits, Input } from "./types.js";

/** More than the largest puzzle has, with all its pencil marks and its progress. */
const MOST_ITEMS = 1_000_000;

/** JSON would turn infinity and NaN into null, which means "not set". */
export function encode(value: unknown, name = "options"): string {
  let items = 0;
  return JSON.stringify(
    value ?? null,
    function (this: Record<string, unknown>, key, json: unknown) {
      // A Buffer has by now made an object of itself.
      const part = ArrayBuffer.isView(this[key]) ? this[key] : json;
      if (Array.isArray(part) || ArrayBuffer.isView(part)) items += (part as Digits).length;
      if (items > MOST_ITEMS)
        throw new RangeError(`${name}: far too large for a grid of up to 64×64`);
      if (part === Infinity) return Number.MAX_SAFE_INTEGER;
      if (typeof part === "bigint") return Number(part);
      if (ArrayBuffer.isView(part)) return Array.from(part as unknown as Digits);
      // JSON would make them look empty, and an empty key is not taken for a rule.
      if (part instanceof Map || part instanceof Set) return Object.fromEntries(part.entries());
      return typeof part === "number" && !Number.isFinite(part) ? String(part) : part;
    },
  );
}

/** Taking them apart would lose the `2` of `count(puzzle, 2)` without a word. */
export function checked<T extends object>(options: T): T {
  if (typeof options === "object" && options !== null && !Array.isArray(options)) return options;
  throw new TypeError(`options: expected an object, not ${String(options)}`);
}

export function nameOf(index?: number): string {
  return index === undefined ? "puzzle" : `puzzles[${index}]`;
}

type Tagged = { text: string } | { rows: Digits[] } | { digits: Digits } | { object: object };

export function tagged(puzzle: Input, index?: number): Tagged {
  if (typeof puzzle === "string") return { text: wellFormed(puzzle) };
  if (typeof puzzle !== "object" || puzzle === null) {
    const name = nameOf(index);
    throw new TypeError(`${name}: expected a string, an array or an object, not ${String(puzzle)}`);
  }
  if (!("length" in puzzle)) return { object: puzzle };
  if (isCharacters(puzzle)) return { text: lineOf(puzzle, nameOf(index)) };
  const first: unknown = puzzle[0];
  const isRow = typeof first === "object" && first !== null;
  return isRow ? { rows: puzzle as Digits[] } : { digits: puzzle as Digits };
}

function isCharacters(puzzle: Input): puzzle is Characters {
  return Array.isArray(puzzle) && Array.isArray(puzzle[0]) && typeof puzzle[0][0] === "string";
}

function lineOf(rows: Characters, name: string): string {
  const cells = rows.flatMap((row, down) => {
    if (!Array.isArray(row) || row.length !== rows.length) {
      throw new RangeError(`${name}[${down}]: expected a row of ${rows.length} characters`);
    }
    return Array.from(row, (cell: unknown, across) => {
      if (typeof cell === "string" && /^[ ._*-]?$/.test(cell)) return ".";
      // In a line, any other might be read as a border or the start of a comment.
      if (typeof cell === "string" && /^[\p{L}\p{N}]$/u.test(cell)) return cell;
      throw new RangeError(`${name}[${down}][${across}]: expected one letter, digit or "."`);
    });
  });
  return cells.join("");
}

/** The engine solves rows of characters as a line, which this cuts into rows again. */
export function inFormOf<T>(puzzle: Input, solution: T): T {
  if (typeof solution !== "string" || !isCharacters(puzzle)) return solution;
  const cells = Array.from(solution);
  return puzzle.map(() => cells.splice(0, puzzle.length)) as T;
}

/** Half a surrogate pair is no text to Rust. As a replacement character, it gets its place named. */
export function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "\uFFFD");
}

export function encodePuzzle(puzzle: Input, index?: number): string {
  const input = tagged(puzzle, index);
  // Text needs no replacer, which is slow.
  return typeof puzzle === "string" ? JSON.stringify(input) : encode(input, nameOf(index));
}

export function listOf(puzzles: Iterable<Input>): Input[] {
  if (typeof puzzles === "string" || typeof puzzles?.[Symbol.iterator] !== "function") {
    throw new TypeError("puzzles: expected a list of puzzles");
  }
  return Array.from(puzzles);
}

/** A line for each. `first` is the index of the first among all of the call. */
export function encodePuzzles(puzzles: Input[], first: number): string {
  return puzzles.map((puzzle, index) => encodePuzzle(puzzle, first + index)).join("\n");
}

/** Keys come as `wrong_entries`, and JavaScript has `wrongEntries`. */
export function decode<T>(json: string): T {
  // Inside a string, a quotation mark has a backslash before it.
  const key = /(?<=[{,]")[a-z]+(?:_[a-z]+)+(?=":)/g;
  const camelCase = (name: string): string =>
    name.replace(/_./g, (joint) => joint.slice(1).toUpperCase());
  return JSON.parse(json.includes("_") ? json.replace(key, camelCase) : json) as T;
}

/** The items of an iterator in WebAssembly, which is freed when they end. They may solve `puzzle`. */
export function* drain<T>(
  source: {
    advance(): string | undefined;
    free(): void;
  },
  puzzle: Input = "",
): Generator<T, void> {
  try {
    for (let json = source.advance(); json !== undefined; json = source.advance()) {
      yield inFormOf(puzzle, decode<T>(json));
    }
  } finally {
    source.free();
  }
}
