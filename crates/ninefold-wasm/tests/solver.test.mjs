// `ninefold/solver` beside the full engine. It runs as package.test.mjs does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import * as full from "ninefold/full";
import * as solver from "ninefold/solver";

const SMALL = "...3..4114..3...";
const EMPTY = ".".repeat(81);
const chunks = (cells, side) =>
  Array.from({ length: side }, (_, row) => [...cells.slice(row * side, (row + 1) * side)]);

/** The same puzzle in each form that the solver takes. */
function formsOf(line) {
  const { givens } = full.parse(line);
  const side = Math.sqrt(givens.length);
  const blanks = givens.map((digit) => digit || null);
  return [line, `\n ${line}\n`, chunks(line, side), chunks(blanks, side), Uint8Array.from(givens)];
}

test("it answers as the full engine does, in each form and size", () => {
  const lines = [4, 6, 9, 12, 16, 25].map((size) => full.generate({ size, seed: size }));
  const puzzles = [...lines, "33..............", lines[4].toLowerCase()].flatMap(formsOf);
  for (const puzzle of puzzles) {
    for (const call of ["solve", "isSolvable", "check", "count"]) {
      assert.deepEqual(solver[call](puzzle), full[call](puzzle));
    }
    assert.deepEqual([...solver.solutions(puzzle)], [...full.solutions(puzzle)]);
  }
  const many = [...Array(4100).fill(lines[2]), ...puzzles];
  assert.deepEqual(solver.solveMany(many), full.solveMany(many));
  assert.deepEqual(solver.checkMany(many), full.checkMany(many));
});

test("a shared case gets its verdict, or a refusal that names the other engine", () => {
  const path = join(process.env.NINEFOLD_ROOT, "crates/ninefold-bindings/cases.tsv");
  const rows = readFileSync(path, "utf8").split("\n");
  for (const row of rows.filter((it) => it && !it.startsWith("#"))) {
    const [name, puzzle, verdict] = row.split("\t");
    if (verdict === "invalid") assert.throws(() => solver.check(puzzle), RangeError, name);
    else if (/^[\w.]+$/.test(puzzle)) assert.equal(solver.check(puzzle), verdict, name);
    else assert.throws(() => solver.check(puzzle), /import `ninefold\/full`/, name);
  }
});

test("options hold", () => {
  const tall = full.generate({ box: [3, 2], seed: 1 });
  assert.equal(solver.check(tall, { box: [3, 2] }), "unique");
  assert.equal(solver.solve("...c..daad..c...", { symbols: "abcd" }), "dabcbcdaadcbcbad");
  assert.equal(solver.count(EMPTY, { limit: 7 }), 7);
  assert.throws(() => solver.count(EMPTY, { limit: Infinity, timeoutMs: 1 }), {
    name: "TimeoutError",
  });
});

test("bad input and what it leaves out are refused by name", () => {
  const { count, solve, solveMany, solutions } = solver;
  for (const [call, message] of [
    [() => solve(SMALL, { rules: ["diagonal"] }), /leaves out the option `rules`/],
    [() => solve({ givens: [] }), /leaves out puzzles that are objects/],
    [() => solve("...3\n..41\n14..\n3..."), /leaves out text other than one line/],
    [() => solve("-".repeat(16)), /leaves out text other than one line/],
    [() => solutions(`${SMALL}.`), /line 1, column 18/],
    [() => solve([257, ...Array(15).fill(0)]), /puzzle\[0\]: expected a whole number/],
    [() => solve([[1, 2], [1]]), /puzzle\[1\]: expected a row of 2/],
    [() => solve(Array(1e6)), /far too large/],
    [() => solveMany([SMALL, `7${SMALL.slice(1)}`]), /puzzles\[1\]: line 1, column 1/],
    [() => count(SMALL, { limit: -1 }), /options.limit/],
    [() => solve(SMALL, { box: [2, 2.5] }), /options.box/],
  ]) {
    assert.throws(call, { name: "RangeError", message });
  }
});
