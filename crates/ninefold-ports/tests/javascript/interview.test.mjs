// The interview call, from a program that imports the solver.
import assert from "node:assert/strict";
import test from "node:test";

import { sudokuSolve } from "../../javascript/sudoku.mjs";

const boardOf = (rows) => rows.split(" ").map((row) => [...row]);

test("fills a solvable board", () => {
  const board = boardOf("2... .... .... ...0");
  assert.equal(sudokuSolve(board), true);
  assert.deepEqual(board, boardOf("2134 3412 1243 4321"));
});

test("leaves an unsolvable board unchanged", () => {
  const board = boardOf("12.. .... ...3 ...4");
  assert.equal(sudokuSolve(board), false);
  assert.deepEqual(board, boardOf("12.. .... ...3 ...4"));
});

test("refuses a ragged board", () => {
  assert.throws(() => sudokuSolve(boardOf(".... ... ..... ....")), /row 2 /);
});
