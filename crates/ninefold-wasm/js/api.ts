// The package's calls. Bad input throws a `RangeError` or a `TypeError`, and giving up an error
// named `TimeoutError`.

import * as wasm from "./ninefold.js";
import { checkLines, inShares, solveLine, solveLines } from "./tray.js";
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
  Step,
  Unit,
  Verdict,
} from "./types.js";
import {
  checked,
  decode,
  drain,
  encode,
  encodePuzzle,
  encodePuzzles,
  inFormOf,
  listOf,
  wellFormed,
} from "./wire.js";

export type * from "./types.js";

const NO_SETTINGS = "{}";

function settingsOf(options?: Options): string {
  return options === undefined ? NO_SETTINGS : encode(checked(options));
}

/** Puts one of the engine's questions. `own` has the options that are only this question's. */
function ask<T>(question: string, puzzle: Input, options?: Options, own?: object): T {
  const settings = settingsOf(options);
  return decode(wasm.ask(question, encodePuzzle(puzzle), settings, own && encode(own)));
}

/** A solution in the form of the puzzle, or `null` if there is none. */
export function solve<P extends Input>(puzzle: P, options?: Options): Solution<P> | null {
  const settings = settingsOf(options);
  const solution = settings === NO_SETTINGS ? solveLine(puzzle) : undefined;
  if (solution !== undefined) return solution as Solution<P> | null;
  return inFormOf(puzzle, decode(wasm.solve(encodePuzzle(puzzle), settings)));
}

/** Whether there is a solution. There is none if givens clash. */
export function isSolvable(puzzle: Input, options: Options = {}): boolean {
  return count(puzzle, { ...checked(options), limit: 1 }) === 1;
}

/** Whether there is one solution, several or none. */
export function check(puzzle: Input, options?: Options): Verdict {
  return ask("check", puzzle, options);
}

/** The number of solutions, or `limit` (by default 10⁸) if there are at least that many. */
export function count(puzzle: Input, options: Options & { limit?: number } = {}): number {
  const { limit, ...rest } = checked(options);
  return ask("count", puzzle, rest, { limit });
}

/** Every solution, found as it is asked for. The time limit holds for all of them together. */
export function solutions<P extends Input>(
  puzzle: P,
  options: Options = {},
): Generator<Solution<P>, void> {
  return drain(new wasm.Solutions(encodePuzzle(puzzle), encode(checked(options))), puzzle);
}

/** {@link solve} for each puzzle. For many 9×9 it is several times faster than a loop. */
export function solveMany<P extends Input>(
  puzzles: Iterable<P>,
  options: Options = {},
): (Solution<P> | null)[] {
  const all = listOf(puzzles);
  const found = askMany(solveLines, wasm.solve_many, all, options) as (Solution<P> | null)[];
  return all.map((puzzle, index) => inFormOf(puzzle, found[index] ?? null));
}

/** {@link check} for each puzzle. For many 9×9 it is several times faster than a loop. */
export function checkMany(puzzles: Iterable<Input>, options: Options = {}): Verdict[] {
  return askMany(checkLines, wasm.check_many, listOf(puzzles), options);
}

function askMany<T>(
  shortWay: (puzzles: Input[]) => T[] | undefined,
  question: (puzzles: string, options: string, first: number) => string,
  all: Input[],
  options: Options,
): T[] {
  const settings = encode(checked(options));
  return inShares(all, (share, first) => {
    const found = settings === NO_SETTINGS ? shortWay(share) : undefined;
    return found ?? decode<T[]>(question(encodePuzzles(share, first), settings, first));
  });
}

/** Why there is no solution or several, and which of a player's entries are wrong. */
export function diagnose(puzzle: Input, options?: Options): Diagnosis {
  const diagnosis = ask<Diagnosis>("diagnose", puzzle, options);
  for (const { unit } of diagnosis.clashes) narrowKind(unit);
  return diagnosis;
}

/** Programs rely on the three kinds of unit that the types name, so any other moves to `variant`. */
function narrowKind(unit: Unit): void {
  const kind: string = unit.kind;
  if (kind === "row" || kind === "column" || kind === "box") return;
  Object.assign(unit, { kind: "box", variant: kind }, kind === "region" && { region: true });
}

function narrowKinds(step: Step | null): void {
  if (step === null) return;
  if (step.focus !== null) narrowKind(step.focus);
  step.units.forEach(narrowKind);
  for (const link of step.chains.flat()) narrowKinds(link.pattern);
}

/** For each cell in reading order, the digits that it holds in some solution. */
export function trueCandidates(puzzle: Input, options?: Options): number[][] {
  return ask("candidates", puzzle, options);
}

/** The givens and the rules of which each could go alone, with the solution still unique. */
export function spare(puzzle: Input, options?: Options): Spare {
  return ask("spare", puzzle, options);
}

/** What to draw and say of a puzzle's rules, with no search. Only `ninefold/full` answers. */
export function figures(puzzle: Input, options?: Options): Drawing {
  return ask("figures", puzzle, options);
}

/** The easiest next step from the player's position. Mistakes come before any step. */
export function hint(puzzle: Input, options: HintOptions = {}): Hint {
  const { marks, style, ...rest } = checked(options);
  const found = ask<Hint>("hint", puzzle, rest, { marks, style });
  narrowKinds(found.step);
  return found;
}

/** Every step from the puzzle as it stands to a solution. */
export function explain(puzzle: Input, options: HintOptions = {}): Explanation {
  const { marks, style, ...rest } = checked(options);
  const explanation = ask<Explanation>("explain", puzzle, rest, { marks, style });
  explanation.steps.forEach(narrowKinds);
  return explanation;
}

/** How hard the puzzle is. Past the rating `upTo`, or the time limit, it gets a lower bound. */
export function rate(puzzle: Input, options: Options & { upTo?: number } = {}): Rating {
  const { upTo, ...rest } = checked(options);
  return ask("rate", puzzle, rest, { up_to: upTo });
}

/** For each cell in reading order, the digits that the steps start from. */
export function candidates(puzzle: Input, options?: ReadOptions): number[][] {
  return ask("starting-candidates", puzzle, options);
}

/** A new puzzle with exactly one solution, as a line. A variant's is JSON, with its rules. */
export function generate(options?: GenerateOptions): string {
  const [puzzle] = generateMany(1, options);
  return puzzle as string;
}

/** `count` new puzzles. An error for the time limit has those that were made in `found`. */
export function generateMany(count: number, options: GenerateOptions = {}): string[] {
  if (!Number.isSafeInteger(count) || count < 0) {
    throw new RangeError(`count: expected a whole number from 0, not ${String(count)}`);
  }
  const { seed, timeoutMs, ...wishes } = checked(options);
  const range = (value: unknown): unknown => (typeof value === "number" ? [value, value] : value);
  const recipe = { ...wishes, difficulty: range(wishes.difficulty), givens: range(wishes.givens) };
  const puzzles = new wasm.NewPuzzles(encode(recipe), encode({ timeoutMs }), seedOf(seed));
  const found: string[] = [];
  try {
    while (found.length < count) found.push(decode(puzzles.advance() as string));
    if (wishes.box && found[0]) warnOfLostBox(found[0], wishes.box);
    return found;
  } catch (error) {
    throw Object.assign(error as Error, { found });
  } finally {
    puzzles.free();
  }
}

function warnOfLostBox(line: string, box: readonly number[]): void {
  if (line.startsWith("{") || parse(line).box[0] === box[0]) return;
  console.warn(
    `ninefold: a line does not hold its boxes; read it with { box: [${box.join(", ")}] }`,
  );
}

function seedOf(seed: number | bigint = Math.floor(Math.random() * 2 ** 53)): bigint {
  if ((typeof seed === "bigint" || Number.isInteger(seed)) && seed >= 0 && seed < 2n ** 64n) {
    return BigInt(seed);
  }
  throw new RangeError(`options.seed: expected a whole number from 0 to 2⁶⁴ − 1, not ${seed}`);
}

/** The form that a puzzle of up to 9×9 shares with its equivalents, and the way there. */
export function canonical(puzzle: Input, options?: ReadOptions): Canonical {
  return ask("canonical", puzzle, options);
}

/** The first of each set of equivalent items, less those that are equivalent to one in `against`. */
export function dedupe<P extends Input>(
  puzzles: Iterable<P>,
  options: ReadOptions & { against?: Iterable<Input> } = {},
): P[] {
  const { against = [], ...rest } = checked(options);
  const formOf = (puzzle: Input): string => canonical(puzzle, rest).form;
  const seen = new Set(listOf(against).map(formOf));
  return (listOf(puzzles) as P[]).filter((puzzle) => seen.size < seen.add(formOf(puzzle)).size);
}

/** A random equivalent, as a line. One `seed` moves a puzzle and its solution alike. */
export function shuffle(puzzle: Input, options: ReadOptions & { seed?: number } = {}): string {
  const { seed, ...rest } = checked(options);
  return ask("shuffle", puzzle, rest, { seed: seedOf(seed) });
}

/** The puzzle with no given to spare, as a line. A variant's is JSON, with its rules. */
export function minimize(
  puzzle: Input,
  options: Options & { keepSymmetry?: boolean; seed?: number } = {},
): string {
  const { keepSymmetry, seed, ...rest } = checked(options);
  return ask("minimize", puzzle, rest, { keep_symmetry: keepSymmetry, seed });
}

/** Grades the last grid in `answer`. Any solution is right, and a bad answer is no error. */
export function grade(
  puzzle: Input,
  answer: string | Digits | readonly Digits[],
  options?: Options,
): Grade {
  const text = typeof answer === "string" ? wellFormed(answer) : encode(answer, "answer");
  return ask("grade", puzzle, options, { answer: text });
}

/** One puzzle in any form, as an object with all that it holds. */
export function parse(puzzle: Input, options?: ReadOptions): Puzzle {
  return ask("parse", puzzle, options);
}

/** The puzzles of a file in any layout or encoding. A bad one has an error, and the rest follow. */
export function read(
  file: string | Uint8Array | ArrayBuffer,
  options: ReadOptions = {},
): Generator<Entry, void> {
  return drain(new wasm.Entries(bytesOf(file), encode(checked(options))));
}

function bytesOf(file: unknown): Uint8Array {
  if (typeof file === "string") return new TextEncoder().encode(file);
  if (file instanceof ArrayBuffer) return new Uint8Array(file);
  if (ArrayBuffer.isView(file))
    return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  throw new TypeError("file: expected its text or its bytes");
}

/** The puzzle in a photo or a screenshot. Only `ninefold/full` answers. */
export function scan(pixels: Pixels, options: ScanOptions = {}): Scan {
  const { width, height, data } = pixels ?? {};
  if (![width, height].every((it) => it === it >>> 0) || !ArrayBuffer.isView(data)) {
    throw new TypeError("picture: expected its width, height and data, as an ImageData has them");
  }
  const scanned = wasm.scan(width, height, bytesOf(data), encode(checked(options)));
  try {
    const [found, side] = [decode<Scan>(scanned.json), options.straighten];
    if (!side) return found;
    const straight = new Uint8ClampedArray(scanned.pixels);
    return { ...found, straightened: { width: side, height: side, data: straight } };
  } finally {
    scanned.free();
  }
}

/** The puzzle as a file, by default a line, and a phrase for each thing that the format lost. */
export function write(
  puzzle: Input,
  options: ReadOptions & { to?: Format } = {},
): { text: string; losses: string[] } {
  const { to, ...rest } = checked(options);
  return ask("write", puzzle, rest, { to });
}

/** These engines cannot join a letter and its accent. */
function composed(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(composed);
  return typeof value === "string" ? wellFormed(value).normalize() : value;
}

function book(puzzles: Iterable<Input>, options: BookOptions, isSvg: boolean): Uint8Array {
  const { title, paper, perPage, solutions, levels, ...others } = checked(options);
  const { titlePage, subtitle, author, copyright, ...further } = others;
  const { gutter, firstNumber, largePrint, sections, ...rest } = further;
  const all = { titlePage, subtitle, author, copyright, gutter, firstNumber, largePrint, sections };
  const design = Object.entries(all).filter(([, value]) => (value ?? false) !== false);
  const plain = { title: composed(title), paper, perPage, solutions, levels };
  const layout = encode({
    ...plain,
    design: Object.fromEntries(design.map(([key, value]) => [key, composed(value)])),
  });
  return wasm.book(encodePuzzles(listOf(puzzles), 0), encode(rest), layout, isSvg);
}

/** `Uint8Array<ArrayBuffer>`, which a `Blob` takes, in words that TypeScript knew before 5.7. */
type Bytes = ReturnType<Uint8Array["slice"]>;

/** A puzzle book as the bytes of a PDF file. */
export function toPdf(puzzles: Iterable<Input>, options: BookOptions = {}): Bytes {
  return book(puzzles, options, false) as Bytes;
}

/** A puzzle book as one SVG picture, with its pages one below the other. */
export function toSvg(puzzles: Iterable<Input>, options: BookOptions = {}): string {
  return new TextDecoder().decode(book(puzzles, options, true));
}

/** One puzzle or its `solution` alone, as SVG. Only `ninefold/full` answers. */
export function picture(puzzle: Input, options: Options & { solution?: boolean } = {}): string {
  const { solution, ...rest } = checked(options);
  return ask("picture", puzzle, rest, { solution });
}

/** The textbook search, one change at a time. The generator returns what it found. */
export function walk<P extends Input>(
  puzzle: P,
  options: ReadOptions & { algorithm?: Algorithm } = {},
): Generator<Change, Outcome<P>> {
  const { algorithm, ...rest } = checked(options);
  return changes(new wasm.Walk(encodePuzzle(puzzle), encode(rest), encode(algorithm)), puzzle);
}

function* changes<P extends Input>(search: wasm.Walk, puzzle: P): Generator<Change, Outcome<P>> {
  try {
    for (let change = search.advance(); change !== undefined; change = search.advance()) {
      yield { cell: { row: change >> 16, column: (change >> 8) & 0xff }, digit: change & 0xff };
    }
    const outcome = decode<Outcome<P>>(search.outcome());
    return { ...outcome, solution: inFormOf(puzzle, outcome.solution) };
  } finally {
    search.free();
  }
}
