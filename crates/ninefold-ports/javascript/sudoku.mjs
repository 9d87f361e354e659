/**
 * A Sudoku solver for grids from 4x4 to 25x25: one recursive search, three ways to choose.
 *
 *     node sudoku.mjs PUZZLE [backtrack|fewest|singles]
 *     node sudoku.mjs --serve
 */

import { existsSync, realpathSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const MIN_SIDE = 4;
const MAX_SIDE = 25;

/** @typedef {"backtrack" | "fewest" | "singles"} Algorithm */

/**
 * A set of digits: bit 0 stands for digit 1.
 * @typedef {number} Digits
 */

/**
 * The cells are in reading order. Digits count from 1, and 0 is a blank.
 * @typedef {{ boxRows: number, boxColumns: number, cells: number[] }} Grid
 */

/**
 * A cell, and the digits to try in it.
 * @typedef {{ cell: number, digits: Digits }} Move
 */

/**
 * The solution if there is one, and the number of digits tried.
 * @typedef {{ solution: Grid | null, steps: bigint }} Outcome
 */

// ---- The search ----

/** @param {number} digit */
function bit(digit) {
  return 1 << (digit - 1);
}

/** @param {Digits} digits */
function count(digits) {
  let total = 0;
  for (let left = digits; left !== 0; left &= left - 1) total++;
  return total;
}

/** A grid being filled. It starts empty. */
class Board {
  /**
   * @param {number} boxRows
   * @param {number} boxColumns
   */
  constructor(boxRows, boxColumns) {
    const side = boxRows * boxColumns;
    this.side = side;
    this.allDigits = bit(side + 1) - 1;
    /** @type {number[]} */
    this.cells = new Array(side * side).fill(0);
    /** @type {number[][]} The cells of all rows, then all columns, then all boxes. */
    this.units = Array.from({ length: 3 * side }, () => []);
    /** @type {number[][]} For each cell, its row, column and box. */
    this.unitsOf = [];
    /** @type {Digits[]} For each unit, the digits that it holds. */
    this.used = new Array(3 * side).fill(0);
    this.steps = 0n;
    for (let cell = 0; cell < side * side; cell++) {
      const row = Math.floor(cell / side);
      const column = cell % side;
      const box = Math.floor(row / boxRows) * boxRows + Math.floor(column / boxColumns);
      this.unitsOf.push([row, side + column, 2 * side + box]);
      for (const unit of this.unitsOf[cell]) this.units[unit].push(cell);
    }
  }

  /** @param {number} cell */
  candidates(cell) {
    const own = this.unitsOf[cell];
    return this.allDigits & ~(this.used[own[0]] | this.used[own[1]] | this.used[own[2]]);
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  place(cell, digit) {
    this.cells[cell] = digit;
    for (const unit of this.unitsOf[cell]) this.used[unit] |= bit(digit);
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  unplace(cell, digit) {
    this.cells[cell] = 0;
    for (const unit of this.unitsOf[cell]) this.used[unit] &= ~bit(digit);
  }

  /**
   * Returns false if two givens clash.
   * @param {number[]} givens
   */
  placeGivens(givens) {
    for (const [cell, given] of givens.entries()) {
      if (given !== 0) {
        if ((this.candidates(cell) & bit(given)) === 0) return false;
        this.place(cell, given);
      }
    }
    return true;
  }

  /** @returns {Move | null} */
  firstEmpty() {
    const cell = this.cells.indexOf(0);
    return cell < 0 ? null : { cell, digits: this.candidates(cell) };
  }

  /** @returns {Move | null} */
  fewestCandidates() {
    let best = null;
    let fewest = Infinity;
    for (let cell = 0; cell < this.cells.length; cell++) {
      if (this.cells[cell] === 0) {
        const digits = this.candidates(cell);
        if (count(digits) < fewest) {
          best = { cell, digits };
          fewest = count(digits);
        }
      }
    }
    return best;
  }

  /**
   * A digit with one place left in a unit. One with none gives a move without digits.
   * @returns {Move | null}
   */
  hiddenSingle() {
    for (const [unit, cells] of this.units.entries()) {
      const empty = cells.filter((cell) => this.cells[cell] === 0);
      let once = 0;
      let twice = 0;
      for (const cell of empty) {
        const digits = this.candidates(cell);
        twice |= once & digits;
        once |= digits;
      }
      if ((this.used[unit] | once) !== this.allDigits) return { cell: cells[0], digits: 0 };
      const lone = once & ~twice;
      if (lone !== 0) {
        const lowest = lone & -lone;
        const [cell] = empty.filter((each) => (this.candidates(each) & lowest) !== 0);
        return { cell, digits: lowest };
      }
    }
    return null;
  }

  /**
   * Returns null if the board is full.
   * @param {Algorithm} algorithm
   */
  choose(algorithm) {
    if (algorithm === "backtrack") return this.firstEmpty();
    const move = this.fewestCandidates();
    if (algorithm === "singles" && move && count(move.digits) > 1) {
      return this.hiddenSingle() ?? move;
    }
    return move;
  }

  /**
   * Fills the board and returns true, or leaves its cells as they were and returns false.
   * @param {Algorithm} algorithm
   * @returns {boolean}
   */
  search(algorithm) {
    const move = this.choose(algorithm);
    if (move === null) return true;
    for (let digit = 1; digit <= this.side; digit++) {
      if ((move.digits & bit(digit)) !== 0) {
        this.place(move.cell, digit);
        this.steps++;
        if (this.search(algorithm)) return true;
        this.unplace(move.cell, digit);
      }
    }
    return false;
  }
}

/**
 * @param {Grid} puzzle
 * @param {Algorithm} algorithm
 * @returns {Outcome}
 */
export function solve(puzzle, algorithm = "singles") {
  const board = new Board(puzzle.boxRows, puzzle.boxColumns);
  const solved = board.placeGivens(puzzle.cells) && board.search(algorithm);
  return { solution: solved ? { ...puzzle, cells: board.cells } : null, steps: board.steps };
}

// ---- Puzzles as text ----

/** @param {number} side */
function symbolsFor(side) {
  if (side === 16) return "0123456789ABCDEF";
  if (side === 25) return "ABCDEFGHIJKLMNOPQRSTUVWXY";
  return "123456789ABCDEFGHIJKLMNO".slice(0, side);
}

/**
 * The height of the usual boxes, as square as possible and else wide, or 0 if there are none.
 * @param {number} side
 */
function boxRowsFor(side) {
  let best = 0;
  for (let rows = 2; rows * rows <= side; rows++) {
    if (side % rows === 0) best = rows;
  }
  return best;
}

/**
 * Reads a character for each cell, or throws a SyntaxError.
 * @param {string} text
 * @returns {Grid}
 */
export function parsePuzzle(text) {
  const stray = text.search(/[^ -~]/);
  if (stray >= 0) throw new SyntaxError(`character ${stray + 1} is not printable ASCII`);
  const side = Math.sqrt(text.length);
  const boxRows = boxRowsFor(side);
  if (!Number.isInteger(side) || side > MAX_SIDE || boxRows === 0) {
    throw new SyntaxError(`${text.length} cells make no grid with boxes from 4x4 to 25x25`);
  }
  const symbols = symbolsFor(side);
  const cells = Array.from(text, (symbol, cell) => {
    const digit = symbols.indexOf(symbol.toUpperCase()) + 1;
    if (digit === 0 && symbol !== "." && symbol !== "0") {
      const position = `r${Math.floor(cell / side) + 1}c${(cell % side) + 1}`;
      throw new SyntaxError(`${position}: '${symbol}' is not one of ${symbols} or '.'`);
    }
    return digit;
  });
  return { boxRows, boxColumns: side / boxRows, cells };
}

/** @param {Grid} grid */
export function formatSolution(grid) {
  const symbols = symbolsFor(grid.boxRows * grid.boxColumns);
  return grid.cells.map((digit) => symbols[digit - 1]).join("");
}

/**
 * The interview call: fills the board and returns true, or leaves it unchanged and returns false.
 * A malformed board throws a SyntaxError.
 * @param {string[][]} board
 */
export function sudokuSolve(board) {
  const side = board.length;
  for (const [index, row] of board.entries()) {
    if (row.length !== side || row.some((symbol) => symbol.length !== 1)) {
      throw new SyntaxError(`row ${index + 1} must have ${side} cells of one character`);
    }
  }
  const { solution } = solve(parsePuzzle(board.flat().join("")));
  if (solution === null) return false;
  const text = formatSolution(solution);
  for (const [index, row] of board.entries()) {
    row.splice(0, side, ...text.slice(index * side, (index + 1) * side));
  }
  return true;
}

// ---- The program ----

const USAGE = "usage: sudoku.mjs PUZZLE [backtrack|fewest|singles], or sudoku.mjs --serve";
const BAD_ALGORITHM = "the algorithm must be backtrack, fewest or singles";
const BAD_REQUEST = "expected ALGORITHM BOX_ROWS BOX_COLUMNS and a digit for each cell";

/**
 * @param {string} name
 * @returns {Algorithm}
 */
function parseAlgorithm(name) {
  if (name === "backtrack" || name === "fewest" || name === "singles") return name;
  throw new SyntaxError(BAD_ALGORITHM);
}

/** @param {string} word */
function parseNumber(word) {
  if (!/^[0-9]{1,2}$/.test(word)) throw new SyntaxError(BAD_REQUEST);
  return Number(word);
}

/** @param {string} line */
function parseRequest(line) {
  const [name, ...words] = line.trim().split(/\s+/);
  const algorithm = parseAlgorithm(name);
  const [boxRows = 0, boxColumns = 0, ...cells] = words.map(parseNumber);
  const side = boxRows * boxColumns;
  const fits = side >= MIN_SIDE && side <= MAX_SIDE && cells.length === side * side;
  if (!fits || cells.some((digit) => digit > side)) throw new SyntaxError(BAD_REQUEST);
  return { algorithm, puzzle: { boxRows, boxColumns, cells } };
}

/**
 * `solved STEPS MICROSECONDS CELL...`, `unsolvable STEPS MICROSECONDS` or `error MESSAGE`.
 * @param {string} line
 */
function answer(line) {
  try {
    const { algorithm, puzzle } = parseRequest(line);
    const start = process.hrtime.bigint();
    const { solution, steps } = solve(puzzle, algorithm);
    const microseconds = (process.hrtime.bigint() - start) / 1000n;
    if (solution === null) return `unsolvable ${steps} ${microseconds}`;
    return `solved ${steps} ${microseconds} ${solution.cells.join(" ")}`;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return `error ${error.message}`;
  }
}

/** Answers each line `ALGORITHM BOX_ROWS BOX_COLUMNS CELL...` until the input ends. */
function serve() {
  console.log("ready");
  const lines = createInterface({ input: process.stdin, crlfDelay: Infinity });
  lines.on("line", (line) => console.log(answer(line)));
}

/**
 * Returns 0 if the puzzle is solved, 1 if it is unsolvable, and 2 if it is malformed.
 * @param {string[]} args
 */
function main(args) {
  if (args.length === 1 && args[0] === "--serve") {
    serve();
    return 0;
  }
  if (args.length < 1 || args.length > 2 || args[0].startsWith("-")) {
    console.error(USAGE);
    return 2;
  }
  try {
    const algorithm = parseAlgorithm(args[1] ?? "singles");
    const { solution } = solve(parsePuzzle(args[0]), algorithm);
    console.log(solution ? formatSolution(solution) : "unsolvable");
    return solution ? 0 : 1;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    console.error(`error: ${error.message}`);
    return 2;
  }
}

// Run only as the script that Node started, so that importing this file does nothing.
const [, script = "", ...args] = process.argv;
if (existsSync(script) && realpathSync(script) === realpathSync(fileURLToPath(import.meta.url))) {
  process.exitCode = main(args);
}
