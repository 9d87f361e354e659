// The calls of `ninefold/solver`. They work as those of `api.ts` do, on fewer kinds of input.

import { Job } from "./ninefold.js";
import { checkLines, inShares, solveLine, solveLines, VERDICTS } from "./tray.js";
import type * as all from "./types.js";
import type { Characters, Digits, Solution, Verdict } from "./types.js";
import { checked, inFormOf, listOf, nameOf, tagged } from "./wire.js";

export type { Characters, Digits, Solution, Verdict };

/** A line with a character for each cell, rows, or all digits in reading order. */
export type Input = string | readonly Digits[] | Characters | Digits;

export type Options = Pick<all.Options, "box" | "symbols" | "timeoutMs">;

const MOST_CELLS = 64 * 64;

type Answer = string | Uint8Array | null;

/** A solution in the form of the puzzle, or `null` if there is none. */
export function solve<P extends Input>(puzzle: P, options?: Options): Solution<P> | null {
  const solution = options === undefined ? solveLine(puzzle) : undefined;
  if (solution !== undefined) return solution as Solution<P> | null;
  return shaped(
    puzzle,
    withJob([puzzle], options, (job) => job.solve() as Answer),
  );
}

/** Whether there is a solution. There is none if givens clash. */
export function isSolvable(puzzle: Input, options?: Options): boolean {
  return withJob([puzzle], options, (job) => job.count(1)) === 1;
}

/** Whether there is one solution, several or none. */
export function check(puzzle: Input, options?: Options): Verdict {
  return VERDICTS[withJob([puzzle], options, (job) => job.count(2))] as Verdict;
}

/** The number of solutions, or `limit` (by default 10⁸) if there are at least that many. */
export function count(puzzle: Input, options: Options & { limit?: number } = {}): number {
  const { limit, ...rest } = checked(options);
  if (limit !== undefined && limit !== Infinity) whole(limit, "options.limit", Infinity);
  return withJob([puzzle], rest, (job) => job.count(limit));
}

/** Every solution, found as it is asked for. The time limit holds for all of them together. */
export function solutions<P extends Input>(
  puzzle: P,
  options?: Options,
): Generator<Solution<P>, void> {
  const search = withJob([puzzle], options, (job) => job.solutions());
  return (function* () {
    try {
      for (let found; (found = shaped(puzzle, search.advance() as Answer));) yield found;
    } finally {
      search.free();
    }
  })();
}

/** {@link solve} for each puzzle. For many 9×9 it is several times faster than a loop. */
export function solveMany<P extends Input>(
  puzzles: Iterable<P>,
  options?: Options,
): (Solution<P> | null)[] {
  const list = listOf(puzzles) as P[];
  const found = withJobs<Answer>(list, options, solveLines, (job, first) => job.solve_all(first));
  return list.map((puzzle, index) => shaped(puzzle, found[index] ?? null));
}

/** {@link check} for each puzzle. For many 9×9 it is several times faster than a loop. */
export function checkMany(puzzles: Iterable<Input>, options?: Options): Verdict[] {
  return withJobs(listOf(puzzles) as Input[], options, checkLines, (job, first) =>
    Array.from(job.check_all(first), (count) => VERDICTS[count] as Verdict),
  );
}

function withJobs<T>(
  list: Input[],
  options: Options | undefined,
  shortWay: (puzzles: Input[]) => T[] | undefined,
  work: (job: Job, first: number) => T[],
): T[] {
  return inShares(list, (share, first) => {
    const found = options === undefined ? shortWay(share) : undefined;
    return found ?? withJob(share, options, (job) => work(job, first), first);
  });
}

/** `first` is the index of the first puzzle among all of the call, if that takes many. */
function withJob<T>(
  puzzles: Input[],
  options: Options = {},
  work: (job: Job) => T,
  first?: number,
): T {
  const job = jobFor(options);
  try {
    puzzles.forEach((it, at) => add(job, it, first === undefined ? undefined : first + at));
    return work(job);
  } finally {
    job.free();
  }
}

function jobFor(options: Options): Job {
  const { box, symbols, timeoutMs, ...rest } = checked(options);
  const other = Object.entries(rest).find(([, value]) => value !== undefined);
  if (other) throw leftOut(`the option \`${other[0]}\``);
  if (box && box.length !== 2) throw new RangeError("options.box: expected two numbers");
  if (typeof (symbols ?? "") !== "string") {
    throw new RangeError("options.symbols: expected a string");
  }
  const [rows, columns] = box?.map((side) => whole(side, "options.box", 64)) ?? [];
  return new Job(rows, columns, symbols, timeoutMs === Infinity ? undefined : timeoutMs);
}

function add(job: Job, puzzle: Input, index?: number): void {
  const [form, name] = [tagged(puzzle, index), nameOf(index)];
  if ("object" in form) throw leftOut("puzzles that are objects");
  const cells = "text" in form ? form.text : bytesOf(form, name);
  try {
    if (typeof cells === "string") job.add_line(cells);
    else job.add_digits(cells);
  } catch (error) {
    throw index === undefined ? error : new RangeError(`${name}: ${(error as Error).message}`);
  }
}

function bytesOf(form: { rows: Digits[] } | { digits: Digits }, name: string): Uint8Array {
  const row = (cells: Digits, name: string): number[] =>
    Array.from(cells, (digit, at) => whole(digit ?? 0, `${name}[${at}]`, 64));
  if (("rows" in form ? form.rows.length ** 2 : form.digits.length) > MOST_CELLS) {
    throw new RangeError(`${name}: far too large for a grid of up to 64×64`);
  }
  if ("digits" in form) return Uint8Array.from(row(form.digits, name));
  const rows = Array.from(form.rows, (cells, down) => {
    if (cells?.length === form.rows.length) return row(cells, `${name}[${down}]`);
    throw new RangeError(`${name}[${down}]: expected a row of ${form.rows.length} digits`);
  });
  return Uint8Array.from(rows.flat());
}

/** WebAssembly would wrap or round any other value without a word. */
function whole(value: number, name: string, most: number): number {
  if (Number.isInteger(value) && value >= 0 && value <= most) return value;
  const range = most === Infinity ? "from 0" : `from 0 to ${most}`;
  throw new RangeError(`${name}: expected a whole number ${range}`);
}

function leftOut(what: string): RangeError {
  return new RangeError(`this engine leaves out ${what}; import \`ninefold/full\``);
}

function shaped<P extends Input>(puzzle: P, answer: Answer): Solution<P> | null {
  if (!(answer instanceof Uint8Array)) return inFormOf(puzzle, answer) as Solution<P> | null;
  const [digits, side] = [Array.from(answer), Math.sqrt(answer.length)];
  if (puzzle.length !== side) return digits as Solution<P>;
  return Array.from({ length: side }, () => digits.splice(0, side)) as Solution<P>;
}
