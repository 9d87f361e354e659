// New puzzles, links, reloads and paper.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { SMALL, cases, scenario, userOf } from "./harness.mjs";

const textOf = (pdf) => String(execFileSync("pdftotext", ["-layout", "-", "-"], { input: pdf }));
const reloadWith = async (page, text) => {
  await page.evaluate((text) => {
    sessionStorage.clear();
    localStorage.setItem("ninefold.game", text);
  }, text);
  await page.reload();
};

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

scenario("a reload keeps the game, also after its link", { hash: SMALL }, async (user) => {
  await user.press("4", "ArrowRight", "Shift+Digit1");
  await user.page.reload();
  await user.verdict("rated");
  assert.equal(await user.label(1, 1), "Row 1, column 1, 4");
  assert.match(await user.label(1, 2), /pencil marks 1$/);
  await user.choose("Givens");
  await user.press("4");
  await user.page.reload();
  await user.verdict("rated");
  assert.equal(await user.label(1, 1), "Row 1, column 1, 4, given");
});

scenario("Back returns to the work on the last link", { hash: SMALL }, async (user) => {
  await user.press("4");
  await user.page.evaluate((hash) => (location.hash = hash), cases.easy.puzzle);
  await user.sees("Undo brings back your last game.");
  await user.page.goBack();
  await user.sees("Opened a 4×4");
  assert.equal(await user.label(1, 1), "Row 1, column 1, 4");
  await user.page.goForward();
  await user.sees("Opened a 9×9");
});

scenario("undoing a new board brings back the way of typing", { hash: SMALL }, async (user) => {
  await user.choose("Pencil marks");
  await user.click("New");
  await user.choose("9×9");
  await user.click("Empty board");
  await user.click("Undo");
  assert.equal(await user.board(), SMALL);
  assert.ok(await user.isTyping("Pencil marks"));
  await user.click("Redo");
  assert.ok(await user.isTyping("Givens"));
});

scenario(
  "each tab keeps its own game, and a new one has the last",
  { hash: SMALL },
  async (user) => {
    await user.press("4");
    const other = userOf(await user.page.context().newPage());
    await other.page.goto(user.page.url().replace(/#.*/, ""));
    assert.equal(await other.label(1, 1), "Row 1, column 1, 4");
    await other.paste(cases.easy.puzzle);
    await other.sees("Opened a 9×9");
    await user.page.reload();
    await user.verdict("rated");
    assert.equal(await user.label(1, 1), "Row 1, column 1, 4");
  },
);

scenario("where storage is blocked, the page says so and works", {}, async (user) => {
  await user.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await user.page.reload();
  await user.paste(SMALL);
  await user.verdict("One solution");
  await user.press("4");
  await user.alert("a reload will lose it");
  assert.equal(await user.label(1, 1), "Row 1, column 1, 4");
});

// Games that releases have stored. Later releases have to open them as they are.
const VERSION_1 =
  '{"version":1,"mode":"marks","box":[2,2],"symbols":"WORD","givens":[0,0,0,3,0,0,4,1,1,4,0,0,3,0,0,0],' +
  '"entries":[4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"pencilMarks":[[],[1,2],[],[],[],[],[],[],[],[],[],[],[],[],[],[]]}';

scenario("a stored game of version 1 opens whole", {}, async (user) => {
  await reloadWith(user.page, VERSION_1);
  assert.equal(await user.board(), "D..R..DWWD..R...");
  assert.match(await user.label(1, 2), /pencil marks W O$/);
  assert.ok(await user.isTyping("Pencil marks"));
  await user.verdict("One solution");
  await reloadWith(user.page, VERSION_1.replace(/}$/, `,"allowed":[[1]${",[]".repeat(15)}]}`));
  await user.verdict("No solution");
});

scenario("a stored game that cannot be opened is set aside", {}, async (user) => {
  for (const text of [
    VERSION_1.replace(":1,", ":2,"),
    VERSION_1.replace("[4,", "[9,"),
    "null",
    "{",
  ]) {
    await reloadWith(user.page, text);
    await user.alert("set aside");
    await user.press("5");
    assert.equal(await user.page.evaluate(() => localStorage["ninefold.game.unreadable"]), text);
  }
});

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
