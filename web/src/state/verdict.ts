// The verdict on the puzzle, and after it the rating or the reasons. They follow every edit.

import { computed, signal } from "@preact/signals";
import type { Diagnosis, Rating, Verdict } from "ninefold/manual";

import { Cancelled, Engine } from "../engine/engine.js";
import { type Game, countDigits, isSamePuzzle, isVariant } from "../game/game.js";
import { game } from "./play.js";

interface Findings {
  verdict: Verdict | "checking" | "undecided";
  rating?: Rating;
  diagnosis?: Diagnosis;
  /** The solutions of a variant, up to `MOST_COUNTED`. */
  count?: number;
}

export const MOST_COUNTED = 1000;
/** Work that nobody asked for ends by itself, to spare the battery. */
const VERDICT_MS = 30_000;
const DETAIL_MS = 10_000;
/** Above this come nested chains, which take seconds. The level is shown before those are tried. */
const QUICKLY_RATED = 9.4;
/** A verdict that comes sooner replaces the last one without a flicker. */
const PATIENCE_MS = 100;
/** The details wait for a pause in the typing, so that they take no processor from a verdict. */
const PAUSE_MS = 200;

// Two workers, so that a slow rating never stands before the next verdict.
const [judge, scholar] = [new Engine(), new Engine()];
const current = signal<Findings>({ verdict: "checking" });
let judged: Game | undefined;
let detailsDue: ReturnType<typeof setTimeout> | undefined;

export const findings = computed(() => current.value);

/** Apart, so that a new verdict does not draw the board again. */
export const diagnosis = computed(() => current.value.diagnosis);

/** The rules that the givens break, or else those that cannot hold together. */
export const faultyRules = computed(() => {
  const { brokenRules = [], conflictRules = [] } = diagnosis.value ?? {};
  return brokenRules.length > 0 ? brokenRules : conflictRules;
});

export function followGame(): void {
  game.subscribe((next) => {
    if (judged === undefined || !isSamePuzzle(judged, next)) void examine(next, VERDICT_MS);
  });
}

export function stopChecking(): void {
  judge.cancel();
  current.value = { verdict: "undecided" };
}

export function checkWithoutLimit(): void {
  void examine(game.value);
}

async function examine(examined: Game, timeoutMs?: number): Promise<void> {
  judged = examined;
  judge.cancel();
  clearTimeout(detailsDue);
  current.value = { verdict: current.peek().verdict };
  const slow = setTimeout(() => (current.value = { verdict: "checking" }), PATIENCE_MS);
  const verdict = await judge.run("judge", examined, timeoutMs).catch((error: unknown) => {
    if (!(error instanceof Cancelled)) current.value = { verdict: "undecided" };
  });
  clearTimeout(slow);
  if (verdict === undefined) return;
  const found = { verdict };
  current.value = found;
  detailsDue = setTimeout(async () => {
    scholar.cancel();
    let shown: Findings = found;
    try {
      for await (const details of detailsOf(verdict, examined)) {
        if (current.peek() !== shown) return;
        current.value = shown = { ...found, ...details };
      }
    } catch {
      // Without them the verdict still stands.
    }
  }, PAUSE_MS);
}

/** Each is better than the one before. */
async function* detailsOf(verdict: Verdict, task: Game): AsyncGenerator<Partial<Findings>> {
  const isJustBegun =
    verdict === "multiple" && !task.allowed && countDigits(task.givens) < task.givens.length / 5;
  if (isVariant(task)) {
    yield* detailsOfVariant(verdict, task);
  } else if (verdict === "unique") {
    const rating = await scholar.run("rate", task, DETAIL_MS, QUICKLY_RATED);
    yield { rating };
    if (rating.lowerBound && rating.complete && task.givens.length === 81) {
      yield { rating: await scholar.run("rate", task, DETAIL_MS) };
    }
  } else if (!isJustBegun) {
    yield { diagnosis: await scholar.run("diagnose", task, DETAIL_MS) };
  }
}

/** A variant has no rating, and its givens say nothing of how far its setter has got. */
async function* detailsOfVariant(verdict: Verdict, task: Game): AsyncGenerator<Partial<Findings>> {
  if (verdict === "unique") return;
  let count: number | undefined;
  if (verdict === "multiple") {
    count = await scholar.run("count", task, MOST_COUNTED, DETAIL_MS);
    yield { count };
  }
  if (count === MOST_COUNTED) return;
  yield { count, diagnosis: await scholar.run("diagnose", task, DETAIL_MS) };
}
