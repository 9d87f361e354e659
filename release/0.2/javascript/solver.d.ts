import type * as all from "./types.js";
import type { Characters, Digits, Solution, Verdict } from "./types.js";
export type { Characters, Digits, Solution, Verdict };
/** A line with a character for each cell, rows, or all digits in reading order. */
export type Input = string | readonly Digits[] | Characters | Digits;
export type Options = Pick<all.Options, "box" | "symbols" | "timeoutMs">;
/** A solution in the form of the puzzle, or `null` if there is none. */
export declare function solve<P extends Input>(puzzle: P, options?: Options): Solution<P> | null;
/** Whether there is a solution. There is none if givens clash. */
export declare function isSolvable(puzzle: Input, options?: Options): boolean;
/** Whether there is one solution, several or none. */
export declare function check(puzzle: Input, options?: Options): Verdict;
/** The number of solutions, or `limit` (by default 10⁸) if there are at least that many. */
export declare function count(
  puzzle: Input,
  options?: Options & {
    limit?: number;
  },
): number;
/** Every solution, found as it is asked for. The time limit holds for all of them together. */
export declare function solutions<P extends Input>(
  puzzle: P,
  options?: Options,
): Generator<Solution<P>, void>;
/** {@link solve} for each puzzle. For many 9×9 it is several times faster than a loop. */
export declare function solveMany<P extends Input>(
  puzzles: Iterable<P>,
  options?: Options,
): (Solution<P> | null)[];
/** {@link check} for each puzzle. For many 9×9 it is several times faster than a loop. */
export declare function checkMany(puzzles: Iterable<Input>, options?: Options): Verdict[];
