// What the page asks of the engine. These run in a worker.

import * as ninefold from "ninefold/manual";
import type {
  Algorithm,
  Change,
  Hint,
  Level,
  Outcome,
  ReadOptions,
  Verdict,
} from "ninefold/manual";

import { type Game, countGivens, filled, gameOf, hasMarks, restarted } from "../game/game.js";
import { type Box, LARGEST_SIDE, indexOf, sideOf } from "../game/geometry.js";

export interface Judgement {
  verdict: Verdict;
  /** What the verdict is about: the givens, and the pencil marks if it takes them to settle it. */
  task: Game;
}

export interface Opened {
  game: Game;
  notes: string[];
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
/** A search at full speed reports about once a frame. */
const SLICE_MS = 15;

let search:
  { box: Box; changes: Generator<Change, Outcome<Game> | null>; progress: Progress } | undefined;

function judge(game: Game, timeoutMs?: number): Judgement {
  const givens = restarted(game);
  const verdict = ninefold.check(givens, { timeoutMs });
  if (verdict === "multiple" && hasMarks(game)) {
    const marked = ninefold.check(game, { timeoutMs });
    // Marks without any given, as in a Sukaku, are the whole puzzle.
    if (marked === "unique" || countGivens(game) === 0) return { verdict: marked, task: game };
  }
  return { verdict, task: givens };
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
      return { game: gameOf(entry.puzzle), notes };
    }
    firstError ??= entry.error;
    if (++seen === MOST_ENTRIES) break;
  }
  throw new RangeError(firstError ?? "there is no puzzle in it");
}

function generate(box: Box, difficulty: Level, symbols: string): Game {
  return gameOf(ninefold.parse(ninefold.generate({ box, difficulty }), { box, symbols }));
}

/** A solution that keeps as much of the player's work as is right. */
function solve(game: Game): number[] | null {
  // Without givens, the pencil marks are the puzzle and cannot be dropped.
  const fallbacks =
    countGivens(game) === 0
      ? [{ ...game, entries: undefined }]
      : [{ ...game, pencilMarks: undefined }, restarted(game)];
  return fallbacks.reduce((found, next) => found ?? ninefold.solve(next), ninefold.solve(game));
}

/** The hint if it is about what is wrong. */
function check(game: Game): Hint | null {
  return ninefold.isSolvable(game) ? null : ninefold.hint(game);
}

/** The game with every candidate as a pencil mark, less those that the player has ruled out. */
function marked(game: Game): Game {
  return { ...game, pencilMarks: ninefold.candidates(game) };
}

function hint(game: Game): { hint: Hint; position: Game } {
  return { hint: ninefold.hint(game), position: marked(game) };
}

function explain(game: Game): { explanation: ninefold.Explanation; start: Game } {
  const { task } = judge(game);
  return { explanation: ninefold.explain(task), start: marked(task) };
}

function startSearch(game: Game, algorithm: Algorithm): void {
  const progress = { digits: filled(game), steps: 0 };
  // Ending the last one frees its memory.
  search?.changes.return(null);
  search = { box: game.box, changes: ninefold.walk(game, { algorithm }), progress };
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
  check,
  diagnose: (task: Game, timeoutMs: number) => ninefold.diagnose(task, { timeoutMs }),
  explain,
  generate,
  hint,
  judge,
  marked,
  open,
  rate: (task: Game, timeoutMs: number) => ninefold.rate(task, { timeoutMs }),
  solve,
  startSearch,
  toPdf: (game: Game, options: ninefold.BookOptions) => ninefold.toPdf([game], options),
};

export type Jobs = typeof jobs;
