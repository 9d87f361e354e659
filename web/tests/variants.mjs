// Playing a variant: no link, store or button loses a rule.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { generate, parse, read, write } from "../../crates/ninefold-wasm/dist/full/node.js";
import { SMALL, scenario } from "./harness.mjs";
import { JIGSAW, JIGSAW_SOLUTION, KILLER, KILLER_SOLUTION, rulesOf, storedGame } from "./rules.mjs";

const CAGES = parse(KILLER).rules;

async function open(user, text) {
  await user.paste(text);
  await user.sees("Opened a");
}

async function linkOf(user) {
  await user.click("Share");
  const link = await user.page.getByLabel("As a link").inputValue();
  await user.press("Escape");
  return link;
}

for (const [name, text] of Object.entries({
  JSON: KILLER,
  "f-puzzles": write(KILLER, { to: "fpuzzles" }).text,
  SudokuPad: write(KILLER, { to: "sudokupad" }).text,
  "a link with an anchor": `${write(KILLER, { to: "fpuzzles" }).text.trim()}#top`,
  ISS: write(KILLER, { to: "iss" }).text,
})) {
  scenario(`a killer opens from ${name}, and is solved by its cages`, {}, async (user) => {
    await open(user, text);
    await user.verdict("One solution 0 givens and 14 rules");
    assert.equal(await user.label(1, 1), "Row 1, column 1, empty, cage of 10, 3 cells");
    assert.match(await user.page.getByRole("region", { name: "Rules" }).innerText(), /cage/);
    assert.equal(await user.page.locator(".lines text").count(), 14);
    assert.equal(await user.page.getByRole("button", { name: "Watch search" }).count(), 0);
    await user.click("Solve");
    await user.shows(KILLER_SOLUTION);
    await user.verdict("Solved");
  });
}

scenario("the classic first screen says nothing of rules", {}, async (user) => {
  await user.verdict("Enter a puzzle");
  assert.doesNotMatch(await user.page.locator("#app").innerText(), /rule|variant/i);
});

scenario("answers clash with a rule, and hide the marks of their peers", {}, async (user) => {
  await open(user, JSON.stringify({ size: 6, rules: ["anti-knight", "killer 5 r6c5 r6c6"] }));
  await user.cell(3, 2).click();
  await user.press("Shift+Digit1", "Shift+Digit2");
  await user.cell(1, 1).click();
  await user.press("1");
  assert.match(await user.label(3, 2), /pencil marks 2$/);
  await user.cell(6, 5).click();
  await user.press("2", "ArrowRight", "4");
  assert.equal(await user.flagged("clashes").count(), 2);
  await user.press("3");
  assert.equal(await user.flagged("clashes").count(), 0);
});

scenario("a full grid that breaks a cage is not solved", {}, async (user) => {
  const entries = [...KILLER_SOLUTION].map((digit) => 7 - digit);
  await open(user, JSON.stringify({ ...parse(KILLER), entries }));
  await user.verdict("an answer of yours clashes");
  await user.click("Check entries");
  await user.sees("Something is wrong");
});

for (const [name, puzzle, solution] of [
  ["killer", KILLER, KILLER_SOLUTION],
  ["5×5 jigsaw", JIGSAW, JIGSAW_SOLUTION],
]) {
  scenario(`hints, Reveal and Explain go by the rules of a ${name}`, {}, async (user) => {
    await open(user, puzzle);
    const side = Math.sqrt(solution.length);
    await user.click("Fill marks");
    await user.hears("filled in");
    await user.cell(side, side).click();
    await user.click("Reveal cell");
    await user.sees(`r${side}c${side} is ${solution.at(-1)}`);
    await user.click("Hint");
    await user.click("Show the step");
    assert.ok((await user.flagged("to be").count()) > 0);
    await user.click("Apply");
    await user.click("Explain");
    await user.page.getByRole("slider", { name: "Step" }).press("End");
    await user.shows(solution);
  });
}

scenario("New makes a variant, which has no rating", {}, async (user) => {
  await user.click("New");
  await user.page.getByLabel("Other sizes").selectOption("6");
  await user.page.getByText("Variants").click();
  for (const name of ["Killer", "Diagonal"])
    await user.page.getByRole("checkbox", { name }).check();
  await user.click("Make a puzzle");
  await user.verdict(/One solution \d+ givens? and \d+ rules/);
  const names = new Set((await rulesOf(user)).map((rule) => rule.split(" ")[0]));
  assert.deepEqual([...names].sort(), ["diagonal", "killer"]);
  for (const size of [7, 5]) {
    await user.click("New");
    for (const name of ["Killer", "Diagonal"])
      await user.page.getByRole("checkbox", { name }).uncheck();
    await user.page.getByLabel("Other sizes").selectOption(String(size));
    await user.click("Make a puzzle");
    await user.page.getByRole("grid", { name: `${size} by ${size}` }).waitFor();
    await user.verdict(/One solution \d+ givens and 1 rule/);
  }
});

scenario(
  "a reload keeps the rules and the work, in a version that older pages leave",
  {},
  async (user) => {
    await user.follow(SMALL);
    assert.equal((await storedGame(user)).version, 2);
    await open(user, KILLER);
    await user.shows(".".repeat(36));
    await user.press("1");
    await user.page.reload();
    await user.verdict("One solution");
    assert.equal(await user.label(1, 1), "Row 1, column 1, 1, cage of 10, 3 cells");
    const { version, rules } = await storedGame(user);
    assert.deepEqual({ version, rules }, { version: 3, rules: CAGES });
    await user.click("Undo");
    assert.deepEqual(await rulesOf(user), CAGES);
  },
);

scenario("the same givens under other rules are another game", { hash: SMALL }, async (user) => {
  await user.press("4");
  await user.paste(JSON.stringify({ puzzle: SMALL, rules: ["even r1c1"] }));
  await user.shows(SMALL);
  await user.click("Games");
  assert.equal(await user.page.getByRole("dialog").getByRole("listitem").count(), 2);
});

scenario("a stored rule that is damaged is named, and not passed over", {}, async (user) => {
  await open(user, KILLER);
  await user.page.evaluate(() => {
    const key = `ninefold.games.${history.state.game}`;
    localStorage[key] = localStorage[key].replace("r1c1", "r9c1");
  });
  await user.page.reload();
  await user.verdict("Undecided");
  await user.sees("r9c1 lies outside");
});

for (const [name, puzzle] of Object.entries({
  killer: KILLER,
  jigsaw: JIGSAW,
  "7×7": generate({ rules: ["jigsaw"], size: 7, seed: 1 }),
  "16×16": JSON.stringify({
    size: 16,
    rules: ["sum -3 1 -1 r1c1 r16c16", "pair-table 1,12 r2c1 r2c2"],
  }),
  "puzzle with drawings": JSON.stringify({ puzzle: SMALL, unread_rules: true }),
})) {
  scenario(`a shared link keeps all of a ${name}, or does not open`, {}, async (user) => {
    await open(user, puzzle);
    const essence = async () => {
      const { box, symbols, givens, rules, unreadRules } = await storedGame(user);
      return { box, symbols, givens, rules, unreadRules };
    };
    const [shared, link] = [await essence(), await linkOf(user)];
    // This is all that a page without variants takes for the puzzle.
    const line = link.split("#")[1].split("&")[0];
    assert.ok(![...read(line)].some((entry) => entry.puzzle));
    await user.page.evaluate(() => localStorage.clear());
    for (const end of [link.indexOf("&givens") - 2, link.length - 9]) {
      await user.paste(link.slice(0, end));
      await user.alert("could not be opened");
      await user.click("Dismiss");
    }
    await user.follow(SMALL);
    await user.page.goto(link);
    await user.page.waitForFunction(() => history.state !== null);
    assert.deepEqual(await essence(), shared);
  });
}

scenario("the note on drawings stays", {}, async (user) => {
  await open(user, JSON.stringify({ puzzle: SMALL, unread_rules: true }));
  await user.page.reload();
  await user.verdict("without its drawings");
  await user.sees("drawings or scripts that may be rules");
});

scenario("the diagnosis marks the rules at fault, and one can be removed", {}, async (user) => {
  const rules = ["thermo r1c1-r1c4", "even r1c1", "odd r4c4"];
  await open(user, JSON.stringify({ size: 4, rules }));
  await user.sees("These rules cannot hold together");
  const named = await user.page.locator(".card .clues li").allInnerTexts();
  assert.deepEqual(
    named.map((text) => text.trim()),
    ["Thermo: r1c1 r1c2 r1c3 r1c4", "Even: r1c1"],
  );
  assert.ok((await user.page.locator(".lines .faulty").count()) >= 2);
  await user.click("Remove Even: r1c1");
  await user.verdict("Several solutions");
});

scenario("the PDF of a killer has its totals and its solution", {}, async (user) => {
  await open(user, KILLER);
  await user.verdict("One solution");
  await user.click("Print");
  const [download] = await Promise.all([
    user.page.waitForEvent("download"),
    user.click("Download PDF"),
  ]);
  const input = Buffer.concat(await (await download.createReadStream()).toArray());
  const pages = String(execFileSync("pdftotext", ["-layout", "-", "-"], { input })).split("\f");
  for (const words of [/cage/, /\b13\b/, /\b14\b/]) assert.match(pages[0], words);
  assert.match(pages[1], /1 +5 +2 +6 +4 +3/);
});
