// The entry for browsers and bundlers. Importing it waits for the engine to load.

import init from "./ninefold.js";

await init();

export * from "./api.js";
