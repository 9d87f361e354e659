// What the page asks of the engine. These run in a worker.

import * as ninefold from "ninefold/manual";
import type {
  Algorithm,
  Change,
  Hint,
  Level,
  Outcome,
  Puzzle,
  ReadOptions,
  Variant,
} from "ninefold/manual";

import { type Game, gameOf, isSamePuzzle, keepsToAllowed } from "../game/game.js";
import { type Box, LARGEST_SIDE, indexOf, sideOf } from "../game/geometry.js";
import { type Link, lineOf } from "../game/link.js";
import { answered, attemptOf, narrowed, puzzleOf } from "./puzzles.js";

export interface Opened {
  game: Game;
  notes: string[];
}

export interface Export {
  link?: string;
  remarks: string[];
}

/** Where a textbook search stands. */
export interface Progress {
  digits: number[];
  /** The cell that changed last. */
  cell?: number;
  steps: number;
  end?: "solved" | "unsolvable";
}

/** A file is searched this far for a puzzle that can be read. */
const MOST_ENTRIES = 1000;
/** Givens that take longer to judge are taken for a whole puzzle. */
const GLANCE_MS = 1000;
/** Some mixes of rules have no puzzle on a small grid. */
const MAKING_MS = 30_000;
/** A search at full speed reports about once a frame. */
const SLICE_MS = 15;
const NO_SUDOKU =
  "no Sudoku was found in it. Write the cells row by row, with a dot or a 0 for each empty one";
const AS_A_PLAYER = { marks: "notes", style: "player" } as const;

let search:
  { box: Box; changes: Generator<Change, Outcome<Puzzle> | null>; progress: Progress } | undefined;

/** A file's pencil marks belong to the puzzle if its givens leave several solutions. */
function gameFrom(puzzle: Puzzle): Game {
  const [game, allowed] = [gameOf(puzzle), puzzle.pencilMarks];
  if (!allowed?.some((digits) => digits.length > 0)) return game;
  try {
    const verdict = ninefold.check(puzzleOf(game), { timeoutMs: GLANCE_MS });
    return verdict === "multiple" ? { ...game, allowed } : game;
  } catch (error) {
    if ((error as Error).name === "TimeoutError") return game;
    throw error;
  }
}

function openLink({ text, options, unreadRules }: Link): Opened {
  const { game, notes } = open(text, options);
  return { game: unreadRules ? { ...game, unreadRules } : game, notes };
}

function open(file: string | ArrayBuffer, options: ReadOptions): Opened {
  const entries = ninefold.read(file, options);
  let [firstError, seen] = [undefined as string | undefined, 0];
  for (const entry of entries) {
    if (entry.puzzle !== undefined) {
      const side = sideOf(entry.puzzle.box);
      if (side > LARGEST_SIDE) {
        throw new RangeError(`it is ${side}×${side}, and this page ends at 25×25`);
      }
      const notes = [...entry.notes];
      if (firstError !== undefined) notes.push(`an earlier puzzle was skipped (${firstError})`);
      if (entries.next().value?.puzzle) notes.push("there are more puzzles, and this is the first");
      return { game: gameFrom(entry.puzzle), notes };
    }
    firstError ??= entry.error;
    if (++seen === MOST_ENTRIES) break;
  }
  // The reader's advice on comments is for the authors of files.
  const isJunk = firstError === undefined || firstError.includes("expected a puzzle");
  throw new RangeError(isJunk ? NO_SUDOKU : firstError);
}

function generate(box: Box, difficulty: Level, symbols: string): Game {
  return gameOf(ninefold.parse(ninefold.generate({ box, difficulty }), { box, symbols }));
}

function generateVariant(size: number, difficulty: Level, symbols: string, rules: Variant[]): Game {
  try {
    const made = ninefold.generate({ size, difficulty, rules, timeoutMs: MAKING_MS });
    return { ...gameOf(ninefold.parse(made)), symbols };
  } catch (error) {
    if ((error as Error).name !== "TimeoutError") throw error;
    throw new RangeError("none turned up that needs all of these rules; try fewer", {
      cause: error,
    });
  }
}

/** The puzzle as a link to another program, or why that cannot hold it. */
function exported(game: Game, to: "fpuzzles" | "sudokupad"): Export {
  try {
    const { text, losses } = ninefold.write(puzzleOf(game), { to });
    return { link: text.trim(), remarks: losses };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { remarks: [error.message] };
  }
}

/** A solution that keeps the player's answers if they are right. */
function solve(game: Game): number[] | null {
  return ninefold.solve(answered(game)) ?? ninefold.solve(puzzleOf(game));
}

/** The hint if it is about what is wrong. */
function check(game: Game): Hint | null {
  return isSound(game) ? null : ninefold.hint(attemptOf(game), AS_A_PLAYER);
}

function isSound(game: Game): boolean {
  return keepsToAllowed(game) && ninefold.isSolvable(answered(game));
}

/** Whether right answers contradict what hints have struck, as they may with several solutions. */
function isOverruled(game: Game): boolean {
  const further = narrowed(game);
  return further !== game && !isSound(further) && isSound(game);
}

/** Where reasoning starts. A wrong answer is judged against the puzzle alone. */
function startOf(game: Game): Puzzle {
  const further = narrowed(game);
  return attemptOf(further !== game && isSound(further) ? further : game);
}

/** A line that reads back as this puzzle: a plain one if that is enough, else JSON. */
function asText(game: Game): { text: string; isPlain: boolean } {
  const line = lineOf(game);
  const [entry] = ninefold.read(line);
  const isPlain = entry?.puzzle !== undefined && isSamePuzzle(gameFrom(entry.puzzle), game);
  return {
    text: isPlain ? line : ninefold.write(puzzleOf(game), { to: "json" }).text.trim(),
    isPlain,
  };
}

function startSearch(game: Game, algorithm: Algorithm): void {
  const progress = { digits: [...game.givens], steps: 0 };
  // Ending the last one frees its memory.
  search?.changes.return(null);
  search = { box: game.box, changes: ninefold.walk(puzzleOf(game), { algorithm }), progress };
}

/** Makes up to `count` changes. */
function advanceSearch(count: number): Progress {
  if (search === undefined) throw new Error("no search has been started");
  const { box, changes, progress } = search;
  const deadline = performance.now() + SLICE_MS;
  for (let made = 1; made <= count && progress.end === undefined; made += 1) {
    const { done, value } = changes.next();
    if (done) {
      progress.end = value?.solution ? "solved" : "unsolvable";
    } else {
      progress.cell = indexOf(box, value.cell);
      progress.digits[progress.cell] = value.digit;
      progress.steps += Math.sign(value.digit);
    }
    // Reading the clock costs more than a change.
    if (made % 256 === 0 && performance.now() > deadline) break;
  }
  return progress;
}

export const jobs = {
  advanceSearch,
  asText,
  areMarksRight: (game: Game) =>
    ninefold.isSolvable({ ...answered(game), pencilMarks: game.pencilMarks }),
  candidates: (game: Game) => ninefold.candidates(puzzleOf(game)),
  check,
  count: (game: Game, limit: number, timeoutMs: number) =>
    ninefold.count(puzzleOf(game), { limit, timeoutMs }),
  diagnose: (game: Game, timeoutMs: number) => ninefold.diagnose(puzzleOf(game), { timeoutMs }),
  explain: (game: Game) => ninefold.explain(startOf(game), AS_A_PLAYER),
  exported,
  generate,
  generateVariant,
  hint: (game: Game) => ninefold.hint(startOf(game), AS_A_PLAYER),
  isOverruled,
  judge: (game: Game, timeoutMs?: number) => ninefold.check(puzzleOf(game), { timeoutMs }),
  open,
  openLink,
  rate: (game: Game, timeoutMs: number, upTo?: number) =>
    ninefold.rate(puzzleOf(game), { timeoutMs, upTo }),
  scan: ninefold.scan,
  solve,
  startSearch,
  toPdf: (game: Game, options: ninefold.BookOptions) => ninefold.toPdf([puzzleOf(game)], options),
  trueCandidates: (game: Game, timeoutMs: number) =>
    ninefold.trueCandidates(puzzleOf(game), { timeoutMs }),
};

export type Jobs = typeof jobs;
