// The short way for plain 9×9 lines: they cross as bytes, in memory that both sides see.
// Each question gives `undefined` if any puzzle is something else.

import { Tray } from "./ninefold.js";
import type { Input, Verdict } from "./types.js";

/** Enough puzzles to keep the lanes full. All at once might not fit into WebAssembly's memory. */
const SHARE = 4096;

const CELLS = 81;
const ZERO = "0".charCodeAt(0);
export const VERDICTS: Verdict[] = ["unsolvable", "unique", "multiple"];

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** It is made at the first call, since the engine may be loaded after this module. */
let tray: Tray | undefined;
let view = new Uint8Array(0);

/** The tray's first `length` bytes. When the memory grows, earlier views of it become empty. */
function bytesOf(tray: Tray, length: number): Uint8Array {
  if (view.length !== length) view = new Uint8Array(Tray.memory().buffer, tray.address(), length);
  return view;
}

function isLine(puzzle: Input): puzzle is string {
  return typeof puzzle === "string" && puzzle.length === CELLS;
}

/** Puts a question about lines that are joined to one text, and returns the bytes of the answers. */
function ask(question: "solve" | "check", lines: string): Uint8Array | undefined {
  tray ??= new Tray(SHARE);
  // Only ASCII fits into a byte for each character.
  const fits = encoder.encodeInto(lines, bytesOf(tray, lines.length)).read === lines.length;
  return fits && tray[question](lines.length / CELLS) ? bytesOf(tray, lines.length) : undefined;
}

export function solveLine(puzzle: Input): string | null | undefined {
  const bytes = isLine(puzzle) ? ask("solve", puzzle) : undefined;
  return bytes && (bytes[0] === ZERO ? null : decoder.decode(bytes));
}

/** Answers `all` a share at a time. `first` is the index of a share's first puzzle. */
export function inShares<P, T>(all: P[], answer: (share: P[], first: number) => T[]): T[] {
  const answers: T[] = [];
  for (let first = 0; first < all.length; first += SHARE) {
    answers.push(...answer(all.slice(first, first + SHARE), first));
  }
  return answers;
}

/** For up to {@link SHARE} puzzles. */
export function solveLines(puzzles: Input[]): (string | null)[] | undefined {
  const bytes = puzzles.every(isLine) ? ask("solve", puzzles.join("")) : undefined;
  if (!bytes) return undefined;
  const text = decoder.decode(bytes);
  return puzzles.map((_, index) => {
    const start = index * CELLS;
    return bytes[start] === ZERO ? null : text.slice(start, start + CELLS);
  });
}

/** For up to {@link SHARE} puzzles. */
export function checkLines(puzzles: Input[]): Verdict[] | undefined {
  const bytes = puzzles.every(isLine) ? ask("check", puzzles.join("")) : undefined;
  return bytes && puzzles.map((_, index) => VERDICTS[bytes[index * CELLS] as number] as Verdict);
}
