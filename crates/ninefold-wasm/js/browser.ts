// The entry for browsers without a bundler. Importing it waits for the engine to load.

import init from "./ninefold.js";

await init();

export * from "./api.js";
