// The entry for Node, which can load the engine without waiting.

import { readFileSync } from "node:fs";

import { initSync } from "./ninefold.js";

initSync({ module: readFileSync(new URL("ninefold_bg.wasm", import.meta.url)) });

export * from "./api.js";
