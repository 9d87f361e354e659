// Work that the user asked for: one piece at a time, with a way to cancel it.

import { signal } from "@preact/signals";

import { Cancelled, Engine } from "../engine/engine.js";
import { notice, tell, warn } from "./notice.js";
import { game } from "./play.js";

/** Quicker work shows nothing. */
const PATIENCE_MS = 250;

const engine = new Engine();
let latest: symbol | undefined;
let isAboutTheBoard = false;

/** What is taking long, such as "Solving". */
export const activity = signal<string | null>(null);

let stopWaiting: ((reason: Cancelled) => void) | undefined;

export function cancel(): void {
  stopWaiting?.(new Cancelled());
  engine.cancel();
}

/** For work that the browser does, not the engine. */
export function unlessCancelled<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    stopWaiting = reject;
    work.then(resolve, reject);
  });
}

// An answer for the board as it was would overwrite the edit.
game.subscribe(() => isAboutTheBoard && cancel());

/**
 * Does `work`. If that fails, `failure` starts the message. Returns whether it got to its end. An
 * edit cancels it, unless it `outlastsEdits`.
 */
export async function perform(
  doing: string,
  failure: string,
  work: (engine: Engine) => Promise<void>,
  { outlastsEdits = false } = {},
): Promise<boolean> {
  cancel();
  notice.value = null;
  isAboutTheBoard = !outlastsEdits;
  const own = (latest = Symbol());
  const slow = setTimeout(() => (activity.value = doing), PATIENCE_MS);
  try {
    await work(engine);
    return true;
  } catch (error) {
    if (!(error instanceof Cancelled)) warn(`${failure}: ${(error as Error).message}.`);
    else if (activity.value === doing) tell(`${doing} was cancelled.`);
    return false;
  } finally {
    clearTimeout(slow);
    if (latest === own || activity.value === doing) activity.value = null;
  }
}
