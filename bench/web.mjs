// Times the built page in Chromium, from a key press to the frame that shows its verdict.

import { cpus } from "node:os";

import { generate, parse, solve } from "../crates/ninefold-wasm/dist/full/node.js";
import { cases, launch } from "../web/tests/site.mjs";

const CLASSIC_TARGET_MS = 50;
const VARIANT_TARGET_MS = 100;
const PRESSES = 40;
const PAUSES_MS = [80, 220, 400];
const NORVIG = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

/** Each board loses its first given and gets it back, and either way the verdict changes. */
const BOARDS = {
  "rated 7.1": cases.extreme.puzzle,
  "Inkala's of 2012": cases["wrong-given"].puzzle.replace("2", "."),
  "Norvig's impossible": NORVIG,
};

/** Each gets a wrong given in its first empty cell, and loses it again. */
const VARIANTS = [["killer"], ["jigsaw"], ["thermo"], ["arrow", "diagonal"], ["kropki"]];

/** Runs in the page. A task that a frame's callback queues runs once that frame is drawn. */
function timeNextVerdict() {
  const headline = document.querySelector("[role=status] strong");
  const before = headline.textContent;
  globalThis.elapsed = new Promise((resolve) => {
    const start = ({ timeStamp }) => {
      const observer = new MutationObserver(() => {
        if ([before, "Checking…"].includes(headline.textContent)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      });
      observer.observe(headline, { characterData: true, childList: true, subtree: true });
    };
    addEventListener("keydown", start, { once: true, capture: true });
  });
}

/** Presses the two `keys` in turn, and prints a row. `prepare` comes before each press. */
async function timePresses(user, name, targetMs, keys, prepare = async () => {}) {
  const times = [];
  while (times.length < PRESSES) {
    await prepare(times.length % 2);
    // Some pauses are long enough that the next key meets a rating or a diagnosis under way.
    await user.page.waitForTimeout(PAUSES_MS[times.length % PAUSES_MS.length]);
    await user.page.evaluate(timeNextVerdict);
    await user.press(keys[times.length % 2]);
    times.push(await user.page.evaluate(() => globalThis.elapsed));
  }
  times.sort((a, b) => a - b);
  const [median, slowest] = [times[PRESSES / 2], times.at(-1)].map(Math.round);
  const late = times.filter((time) => time > targetMs).length;
  console.log(`| ${name} | ${median} | ${slowest} | ${targetMs} | ${late} |`);
  if (late > 0) process.exitCode = 1;
}

async function selectIn(user, mode, cell) {
  await user.verdict("solution");
  await user.choose(mode);
  await user.cell(Math.floor(cell / 9) + 1, (cell % 9) + 1).click();
}

const hardPuzzle = (rules) => parse(generate({ rules, difficulty: "hard", seed: 1 }));

const site = await launch();
console.log(`CPU: ${cpus()[0].model}, ${cpus().length} threads. ${PRESSES} key presses on each board.

| 9×9 | median, ms | slowest, ms | target, ms | over it |
|---|--:|--:|--:|--:|`);
for (const [name, puzzle] of Object.entries(BOARDS)) {
  await site.visit({ hash: puzzle }, async (user) => {
    const first = puzzle.search(/\d/);
    await selectIn(user, "Givens", first);
    await timePresses(user, name, CLASSIC_TARGET_MS, ["Delete", puzzle[first]]);
  });
}
for (const rules of VARIANTS) {
  await site.visit({}, async (user) => {
    const puzzle = hardPuzzle(rules);
    const first = puzzle.givens.indexOf(0);
    const wrong = String((solve(puzzle)[first] % 9) + 1);
    await user.paste(JSON.stringify(puzzle));
    await user.verdict("One solution");
    await selectIn(user, "Givens", first);
    await timePresses(user, `hard ${rules.join(" and ")}`, VARIANT_TARGET_MS, [wrong, "Delete"]);
  });
}
await site.visit({}, async (user) => {
  const puzzle = hardPuzzle(["killer"]);
  const total = Number(puzzle.rules.find((rule) => / r1c1\b/.test(rule)).split(" ")[1]);
  await user.paste(JSON.stringify(puzzle));
  await user.verdict("One solution");
  await user.choose("Rules");
  const retype = (turn) => user.press("Space", ...String(turn === 0 ? total + 1 : total));
  await timePresses(
    user,
    "hard killer, a cage's total",
    VARIANT_TARGET_MS,
    ["Enter", "Enter"],
    retype,
  );
});
await site.close();
