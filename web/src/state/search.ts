// A textbook search that the user watches.

import { signal } from "@preact/signals";
import type { Algorithm } from "ninefold/manual";

import { Engine } from "../engine/engine.js";
import type { Progress } from "../engine/jobs.js";
import { warn } from "./notice.js";
import { game } from "./play.js";

/** Changes a second. */
export const SPEEDS = [2, 5, 20, 100, 1000, 10_000, Infinity];
const FRAME_MS = 20;

export const algorithm = signal<Algorithm>("backtrack");
export const speed = signal(20);
export const isRunning = signal(false);
export const progress = signal<Progress | null>(null);
/** How far each search has got on this puzzle. */
export const tally = signal<Partial<Record<Algorithm, Progress>>>({});

let engine: Engine | undefined;
/** Counts the restarts, so that a reply from before one is dropped. */
let generation = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
/** Counts the pauses, so that only one loop runs. */
let run = 0;

export function restart(next: Algorithm = algorithm.value): void {
  pause();
  generation += 1;
  algorithm.value = next;
  progress.value = null;
  engine ??= new Engine();
  engine.run("startSearch", game.value, next).catch(fail);
}

export function pause(): void {
  clearTimeout(timer);
  run += 1;
  isRunning.value = false;
}

export function play(): void {
  if (progress.value?.end) restart();
  isRunning.value = true;
  const own = (run += 1);
  const loop = async (): Promise<void> => {
    const began = performance.now();
    await advance(Math.ceil((speed.value * FRAME_MS) / 1000));
    const period = speed.value === Infinity ? 0 : Math.max(FRAME_MS, 1000 / speed.value);
    if (own === run) timer = setTimeout(loop, began + period - performance.now());
  };
  void loop();
}

export async function advance(count: number): Promise<void> {
  const own = generation;
  const reached = await engine?.run("advanceSearch", count).catch(fail);
  if (reached === undefined || own !== generation) return;
  progress.value = reached;
  if (!tally.value[algorithm.value]?.end)
    tally.value = { ...tally.value, [algorithm.value]: reached };
  if (reached.end) pause();
}

function fail(error: Error): undefined {
  pause();
  warn(`The search failed: ${error.message}.`);
}
