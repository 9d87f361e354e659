// The entry for programs that bring the engine themselves, such as from inside one file.

import { initSync } from "./ninefold.js";

/**
 * Takes the bytes of the `engine.wasm` beside this entry, or that file compiled. It comes before
 * any call.
 */
export function load(engine: BufferSource | WebAssembly.Module): void {
  initSync({ module: engine });
}

export * from "./api.js";
