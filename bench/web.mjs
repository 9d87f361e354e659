// Times the built page in Chromium, from a key press to the frame that shows its verdict, and
// from a photo to its review.

import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";

import { generate, parse, solve } from "../crates/ninefold-wasm/dist/full/node.js";
import { cases, launch, root } from "../web/tests/site.mjs";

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

/** Runs in the page. It enlarges the picture to what a phone takes, and drops that on the page. */
async function timePhoto(bytes) {
  const canvas = new OffscreenCanvas(4000, 3000);
  const small = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  canvas.getContext("2d").drawImage(small, 0, -500, 4000, 4000);
  const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.95 });
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([jpeg], "photo.jpg"));
  const start = performance.now();
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
  while (!document.querySelector(".straightened")) await new Promise(requestAnimationFrame);
  return performance.now() - start;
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

console.log("\n| photo of 12 megapixels | ms from the drop to its review |\n|---|--:|");
await site.visit({}, async (user) => {
  await user.paste(NORVIG);
  await user.verdict("solution");
  for (const name of ["first", "second"]) {
    const bytes = [...readFileSync(join(root, "examples/photo.jpg"))];
    console.log(`| ${name} | ${Math.round(await user.page.evaluate(timePhoto, bytes))} |`);
    await user.press("Escape");
  }
});
await site.close();
