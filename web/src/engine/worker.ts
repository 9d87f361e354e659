// The worker's main script. Its first message is the compiled engine, and the rest are jobs.

import { load } from "ninefold/manual";

import { type Jobs, jobs } from "./jobs.js";

export interface Request {
  job: keyof Jobs;
  args: unknown[];
}

export type Reply = { result: unknown } | { name: string; message: string };

function answer({ job, args }: Request): Reply {
  try {
    return { result: (jobs[job] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    const { name, message } = error as Error;
    return { name, message };
  }
}

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if ("job" in data) postMessage(answer(data));
  else load(data);
});
