import type {
  Algorithm,
  BookOptions,
  Canonical,
  Change,
  Diagnosis,
  Digits,
  Drawing,
  Entry,
  Explanation,
  Format,
  GenerateOptions,
  Grade,
  Hint,
  HintOptions,
  Input,
  Options,
  Outcome,
  Pixels,
  Puzzle,
  Rating,
  ReadOptions,
  Scan,
  ScanOptions,
  Solution,
  Spare,
  Verdict,
} from "./types.js";
export type * from "./types.js";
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
/** Why there is no solution or several, and which of a player's entries are wrong. */
export declare function diagnose(puzzle: Input, options?: Options): Diagnosis;
/** For each cell in reading order, the digits that it holds in some solution. */
export declare function trueCandidates(puzzle: Input, options?: Options): number[][];
/** The givens and the rules of which each could go alone, with the solution still unique. */
export declare function spare(puzzle: Input, options?: Options): Spare;
/** What to draw and say of a puzzle's rules, with no search. Only `ninefold/full` answers. */
export declare function figures(puzzle: Input, options?: Options): Drawing;
/** The easiest next step from the player's position. Mistakes come before any step. */
export declare function hint(puzzle: Input, options?: HintOptions): Hint;
/** Every step from the puzzle as it stands to a solution. */
export declare function explain(puzzle: Input, options?: HintOptions): Explanation;
/** How hard the puzzle is. Past the rating `upTo`, or the time limit, it gets a lower bound. */
export declare function rate(
  puzzle: Input,
  options?: Options & {
    upTo?: number;
  },
): Rating;
/** For each cell in reading order, the digits that the steps start from. */
export declare function candidates(puzzle: Input, options?: ReadOptions): number[][];
/** A new puzzle with exactly one solution, as a line. A variant's is JSON, with its rules. */
export declare function generate(options?: GenerateOptions): string;
/** `count` new puzzles. An error for the time limit has those that were made in `found`. */
export declare function generateMany(count: number, options?: GenerateOptions): string[];
/** The form that a puzzle of up to 9×9 shares with its equivalents, and the way there. */
export declare function canonical(puzzle: Input, options?: ReadOptions): Canonical;
/** The first of each set of equivalent items, less those that are equivalent to one in `against`. */
export declare function dedupe<P extends Input>(
  puzzles: Iterable<P>,
  options?: ReadOptions & {
    against?: Iterable<Input>;
  },
): P[];
/** A random equivalent, as a line. One `seed` moves a puzzle and its solution alike. */
export declare function shuffle(
  puzzle: Input,
  options?: ReadOptions & {
    seed?: number;
  },
): string;
/** The puzzle with no given to spare, as a line. A variant's is JSON, with its rules. */
export declare function minimize(
  puzzle: Input,
  options?: Options & {
    keepSymmetry?: boolean;
    seed?: number;
  },
): string;
/** Grades the last grid in `answer`. Any solution is right, and a bad answer is no error. */
export declare function grade(
  puzzle: Input,
  answer: string | Digits | readonly Digits[],
  options?: Options,
): Grade;
/** One puzzle in any form, as an object with all that it holds. */
export declare function parse(puzzle: Input, options?: ReadOptions): Puzzle;
/** The puzzles of a file in any layout or encoding. A bad one has an error, and the rest follow. */
export declare function read(
  file: string | Uint8Array | ArrayBuffer,
  options?: ReadOptions,
): Generator<Entry, void>;
/** The puzzle in a photo or a screenshot. Only `ninefold/full` answers. */
export declare function scan(pixels: Pixels, options?: ScanOptions): Scan;
/** The puzzle as a file, by default a line, and a phrase for each thing that the format lost. */
export declare function write(
  puzzle: Input,
  options?: ReadOptions & {
    to?: Format;
  },
): {
  text: string;
  losses: string[];
};
/** `Uint8Array<ArrayBuffer>`, which a `Blob` takes, in words that TypeScript knew before 5.7. */
type Bytes = ReturnType<Uint8Array["slice"]>;
/** A puzzle book as the bytes of a PDF file. */
export declare function toPdf(puzzles: Iterable<Input>, options?: BookOptions): Bytes;
/** A puzzle book as one SVG picture, with its pages one below the other. */
export declare function toSvg(puzzles: Iterable<Input>, options?: BookOptions): string;
/** One puzzle or its `solution` alone, as SVG. Only `ninefold/full` answers. */
export declare function picture(
  puzzle: Input,
  options?: Options & {
    solution?: boolean;
  },
): string;
/** The textbook search, one change at a time. The generator returns what it found. */
export declare function walk<P extends Input>(
  puzzle: P,
  options?: ReadOptions & {
    algorithm?: Algorithm;
  },
): Generator<Change, Outcome<P>>;
