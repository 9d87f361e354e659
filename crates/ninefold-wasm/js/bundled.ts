// The entry for bundlers. With the engine inside, it needs no top-level `await`, which some
// refuse and which loses a worker's first messages, and no file has to be found beside it.

import hex from "./engine.js";
import { initSync } from "./ninefold.js";

const [NINE, ZERO, BEFORE_A] = [0x39, 0x30, 0x61 - 10];

function nibble(at: number): number {
  const code = hex.charCodeAt(at);
  return code - (code > NINE ? BEFORE_A : ZERO);
}

const module = new Uint8Array(hex.length / 2).map(
  (_, at) => nibble(2 * at) * 16 + nibble(2 * at + 1),
);
initSync({ module });

export * from "./api.js";
