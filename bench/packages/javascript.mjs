// Races the npm package against @algorithm.ts/sudoku on a file of 9×9 lines with one solution each.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";

import { SudokuSolver } from "@algorithm.ts/sudoku";

const PUZZLES = 10_000;
const RUNS = 5;

const built = new URL("../../crates/ninefold-wasm/dist/", import.meta.url);
/** @type {{ solve(line: string): string | null, solveMany(lines: string[]): (string | null)[] }} */
const ninefold = await import(new URL("node.js", built).href);

const lines = (readFileSync(process.argv[2] ?? 0, "utf8").match(/^[.\d]{81}/gm) ?? []).slice(
  0,
  PUZZLES,
);
assert.ok(lines.length > 0, "the file has no 9×9 lines");

// The peer is given its own form, digits from 0 with -1 for a blank, outside the timing.
const boards = lines.map((line) => [...line].map((symbol) => (Number(symbol) || 0) - 1));
const peer = new SudokuSolver({ childMatrixWidth: 3 });

/** @type {Record<string, () => (string | number[] | null)[]>} */
const contenders = {
  "@algorithm.ts/sudoku": () =>
    boards.map((board) => {
      const solution = Array(81).fill(-1);
      return peer.solve(board, solution) ? solution : null;
    }),
  "ninefold solve": () => lines.map((line) => ninefold.solve(line)),
  "ninefold solveMany": () => ninefold.solveMany(lines),
};

/**
 * @param {string} puzzle
 * @param {string | number[] | null | undefined} answer
 * @returns {boolean}
 */
function isSolution(puzzle, answer) {
  const digits = typeof answer === "string" ? [...answer].map(Number) : answer?.map((n) => n + 1);
  if (digits?.length !== 81) return false;
  const claims = digits.flatMap((digit, cell) => {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const box = Math.floor(row / 3) * 3 + Math.floor(column / 3);
    return [row, 9 + column, 18 + box].map((unit) => unit * 10 + digit);
  });
  const fits = digits.every((d, cell) => d >= 1 && d <= 9 && (Number(puzzle[cell]) || d) === d);
  return fits && new Set(claims).size === 3 * 81;
}

/** @type {Map<string, number>} */
const best = new Map();
for (let run = 0; run < RUNS; run += 1) {
  for (const [name, solveAll] of Object.entries(contenders)) {
    const start = performance.now();
    const answers = solveAll();
    best.set(name, Math.min(performance.now() - start, best.get(name) ?? Infinity));
    lines.forEach((line, index) => assert.ok(isSolution(line, answers[index]), `${name}: ${line}`));
  }
}

const size = gzipSync(readFileSync(new URL("ninefold_bg.wasm", built))).length;
console.log(`## JavaScript

CPU: ${cpus()[0]?.model}. Node ${process.versions.node}, one thread, ${lines.length} puzzles, best of ${RUNS}.
The wasm file is ${Math.round(size / 1000)} kB gzipped.

| solver | µs a puzzle | ÷ peer |
|---|--:|--:|`);
const [peerTime = NaN] = best.values();
for (const [name, time] of best) {
  const each = ((time * 1000) / lines.length).toFixed(2);
  console.log(`| ${name} | ${each} | ${(peerTime / time).toFixed(1)}× |`);
}
