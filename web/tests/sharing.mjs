// New puzzles, links and paper.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { SMALL, cases, scenario } from "./harness.mjs";

const textOf = (pdf) => String(execFileSync("pdftotext", ["-layout", "-", "-"], { input: pdf }));

scenario("a new puzzle has the chosen size and level", {}, async (user) => {
  for (const [size, level] of [
    [9, "Expert"],
    [16, "Medium"],
    [6, "Hard"],
    [4, "Easy"],
  ]) {
    await user.click("New");
    if (size < 9) await user.page.getByLabel("Other sizes").selectOption(String(size));
    else await user.choose(`${size}×${size}`);
    await user.choose(level);
    await user.click("Make a puzzle");
    await user.verdict(`One solution ${level}`);
    assert.equal((await user.board()).length, size * size);
  }
});

for (const hash of [
  cases.hard.puzzle,
  cases["one-to-g"].puzzle,
  `1${".".repeat(63)}&box=2x4`,
  `A${".".repeat(34)}é&box=3x2&symbols=ABC%26Dé`,
]) {
  scenario(`a shared link opens its puzzle: ${hash.slice(-20)}`, { hash }, async (user) => {
    const look = () => user.page.locator(".board").innerHTML();
    const [board, drawn] = [await user.board(), await look()];
    assert.equal(board, hash.split("&")[0]);
    await user.click("Share");
    const link = await user.page.getByLabel("As a link").inputValue();
    assert.doesNotMatch(link, /\.$/, "a chat program would drop the dot");
    await user.press("Escape");
    await user.paste(SMALL);
    await user.sees("Opened a 4×4");
    await user.page.goto(link);
    await user.sees(`Opened a ${Math.sqrt(board.length)}×`);
    assert.equal(await look(), drawn);
  });
}

scenario(
  "the PDF holds the puzzle, its level and its solution",
  { hash: cases.hard.puzzle },
  async (user) => {
    await user.verdict("One solution");
    await user.click("Print");
    const [download] = await Promise.all([
      user.page.waitForEvent("download"),
      user.click("Download PDF"),
    ]);
    const [front, back] = textOf(
      Buffer.concat(await (await download.createReadStream()).toArray()),
    ).split("\f");
    assert.match(front, /Hard/);
    assert.ok(front.replace(/\D/g, "").includes(cases.hard.puzzle.replaceAll(".", "")));
    assert.ok(back.replace(/\D/g, "").includes(cases.hard.answer));
  },
);

scenario("printing gives the board alone", { hash: cases.hard.puzzle }, async (user) => {
  await user.page.evaluate(() => (globalThis.print = () => (document.title = "printed")));
  await user.click("Print");
  await user.click("Print the board");
  await user.page.waitForFunction(() => document.title === "printed");
  const printed = textOf(await user.page.pdf()).replace(/[ \n]/g, "");
  assert.equal(printed, `Ninefold${cases.hard.puzzle.replaceAll(".", "")}\f`);
});
