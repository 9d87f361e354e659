// The entry for browsers without a bundler. Importing it waits for the engine to load.

import init from "./ninefold.js";

await init({ module_or_path: new URL("ninefold_bg.wasm", import.meta.url) });

export * from "./api.js";
