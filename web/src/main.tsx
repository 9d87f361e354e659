// Starts the page.

import { render } from "preact";

import { App } from "./App.js";
import { catchLostFocus } from "./board/focus.js";
import { listenForKeys } from "./board/keys.js";
import { ignoreDoubleTaps } from "./board/taps.js";
import { loaded } from "./engine/engine.js";
import { warn } from "./state/notice.js";
import { takeEngine } from "./state/play.js";
import { listenForPuzzles } from "./state/sources.js";
import { followGame } from "./state/verdict.js";

const root = document.getElementById("app") as HTMLElement;
listenForPuzzles();
render(<App />, root);
catchLostFocus(root);
listenForKeys();
ignoreDoubleTaps();
followGame();
loaded
  .then(takeEngine)
  .catch(() => warn("This browser cannot run the solver, which needs WebAssembly with SIMD."));
