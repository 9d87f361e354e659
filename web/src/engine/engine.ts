// A worker that runs jobs in order. A search cannot be interrupted from outside, so cancelling
// replaces the worker. All that this takes is inside the page, and so needs no network.

import { XzReadableStream } from "xz-decompress";

import type { Jobs } from "./jobs.js";
import type { Reply, Request } from "./worker.js";

/** What a cancelled job is rejected with. */
export class Cancelled extends Error {}

/** The build puts the worker's script and the packed engine at the end of the page. */
async function unpack(): Promise<{ script: string; module: WebAssembly.Module }> {
  if (document.readyState === "loading") {
    await new Promise((loaded) => addEventListener("DOMContentLoaded", loaded));
  }
  const part = (id: string): string => document.getElementById(id)?.textContent ?? "";
  const packed = atob(part("engine"));
  const bytes = new Uint8Array(packed.length).map((_, index) => packed.charCodeAt(index));
  const unpacked = new XzReadableStream(new Blob([bytes]).stream());
  return {
    module: await WebAssembly.compile(await new Response(unpacked).arrayBuffer()),
    script: URL.createObjectURL(new Blob([part("worker")], { type: "text/javascript" })),
  };
}

const parts = unpack();

/** Rejected if this browser cannot run the engine. */
export const loaded: Promise<WebAssembly.Module> = parts.then(({ module }) => module);

interface Pending {
  resolve(result: never): void;
  reject(error: Error): void;
}

export class Engine {
  #pending: Pending[] = [];
  #worker = this.#start();

  run<J extends keyof Jobs>(job: J, ...args: Parameters<Jobs[J]>): Promise<ReturnType<Jobs[J]>> {
    return new Promise((resolve, reject) => {
      this.#pending.push({ resolve, reject });
      this.#worker.then((worker) => worker.postMessage({ job, args } satisfies Request), reject);
    });
  }

  /** Ends the jobs that are under way, if there are any. */
  cancel(reason: Error = new Cancelled()): void {
    if (this.#pending.length === 0) return;
    this.#pending.forEach(({ reject }) => reject(reason));
    this.#pending = [];
    this.#worker.then((worker) => worker.terminate(), ignore);
    this.#worker = this.#start();
  }

  #start(): Promise<Worker> {
    // A late reply of this worker must not answer a job of the next.
    const pending = this.#pending;
    const started = parts.then(({ script, module }) => {
      const worker = new Worker(script);
      worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
        if ("result" in data) pending.shift()?.resolve(data.result as never);
        else pending.shift()?.reject(Object.assign(new Error(data.message), { name: data.name }));
      });
      worker.addEventListener("error", () => this.cancel(new Error("the engine has stopped")));
      worker.postMessage(module);
      return worker;
    });
    started.catch(ignore);
    return started;
  }
}

/** A failure to load is told once, through `loaded`. */
function ignore(): void {}
