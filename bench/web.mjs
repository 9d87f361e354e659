// Times the built page in Chromium, from a key press to the frame that shows its verdict.

import { cpus } from "node:os";

import { cases, launch } from "../web/tests/site.mjs";

const TARGET_MS = 50;
const PRESSES = 40;
const PAUSES_MS = [80, 220, 400];
const NORVIG = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

/** Each board loses its first given and gets it back, and either way the verdict changes. */
const BOARDS = {
  "rated 7.1": cases.extreme.puzzle,
  "Inkala's of 2012": cases["wrong-given"].puzzle.replace("2", "."),
  "Norvig's impossible": NORVIG,
};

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

const site = await launch();
console.log(`CPU: ${cpus()[0].model}, ${cpus().length} threads. ${PRESSES} key presses on each board.

| 9×9 | median, ms | slowest, ms | over ${TARGET_MS} ms |
|---|--:|--:|--:|`);
for (const [name, puzzle] of Object.entries(BOARDS)) {
  await site.visit({ hash: puzzle }, async (user) => {
    const first = puzzle.search(/\d/);
    await user.verdict("solution");
    await user.choose("Givens");
    await user.cell(1, first + 1).click();
    const times = [];
    while (times.length < PRESSES) {
      // Some pauses are long enough that the next key meets a rating or a diagnosis under way.
      await user.page.waitForTimeout(PAUSES_MS[times.length % PAUSES_MS.length]);
      await user.page.evaluate(timeNextVerdict);
      await user.press(times.length % 2 === 0 ? "Delete" : puzzle[first]);
      times.push(await user.page.evaluate(() => globalThis.elapsed));
    }
    times.sort((a, b) => a - b);
    const [median, slowest] = [times[PRESSES / 2], times.at(-1)].map(Math.round);
    const late = times.filter((time) => time > TARGET_MS).length;
    console.log(`| ${name} | ${median} | ${slowest} | ${late} |`);
    if (late > 0) process.exitCode = 1;
  });
}
await site.close();
