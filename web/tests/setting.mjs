// Setting a variant by mouse, touch and keyboard.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { assertAccessible } from "./axe.mjs";
import { parse } from "../../crates/ninefold-wasm/dist/full/node.js";
import { PHONE, SMALL, root, scenario } from "./harness.mjs";
import {
  CAGES,
  KILLER,
  chooseKind,
  drag,
  placesOf,
  rulesOf,
  startSetting,
  storedGame,
  swipe,
} from "./rules.mjs";

const { rules: KILLER_RULES } = parse(KILLER);

async function isTheKiller(user) {
  await user.verdict("One solution");
  await user.sees("14 cages · total 126 of 126 · no cell left");
  assert.deepEqual(await rulesOf(user), KILLER_RULES);
}

scenario("a killer is set by mouse, and survives a reload", {}, async (user) => {
  await startSetting(user, 6);
  for (const [index, { total, cells }] of CAGES.entries()) {
    if (index % 2 === 0) await drag(user, cells);
    else for (const place of placesOf(cells)) await user.cell(...place).click();
    if (index === 1) {
      await user.sees("1 cage · total 10 of 126 · 33 cells left");
      assert.equal(await user.flagged("still to do").count(), 33);
      await user.verdict("At least 1,000");
    }
    for (const figure of total) await user.click(figure);
  }
  await user.click("Add");
  await isTheKiller(user);
  await user.page.reload();
  await isTheKiller(user);
  await user.click("Undo");
  assert.deepEqual(await rulesOf(user), KILLER_RULES.slice(0, -1));
  await user.click("Redo");
  await isTheKiller(user);
});

scenario("a killer is set on a phone, without scrolling", PHONE, async (user) => {
  await startSetting(user, 6);
  const key = (name) => user.page.getByRole("button", { name, exact: true });
  for (const { total, cells } of CAGES) {
    if (cells.startsWith("1")) for (const place of placesOf(cells)) await user.cell(...place).tap();
    else await swipe(user, cells);
    for (const figure of total) await key(figure).tap();
  }
  await key("Add").tap();
  await isTheKiller(user);
  assert.equal(await user.page.evaluate(() => scrollY), 0);
  const { y, height } = await user.page.locator(".coverage").boundingBox();
  assert.ok(y + height <= PHONE.viewport.height);
});

scenario("a killer is set by keyboard", {}, async (user) => {
  await startSetting(user, 6);
  let at = [1, 1];
  const goTo = async ([row, column], modifier = "") => {
    const keys = (steps, back, on) =>
      Array(Math.abs(steps)).fill(modifier + (steps < 0 ? back : on));
    await user.press(
      ...keys(row - at[0], "ArrowUp", "ArrowDown"),
      ...keys(column - at[1], "ArrowLeft", "ArrowRight"),
    );
    at = [row, column];
  };
  for (const [index, { total, cells }] of CAGES.entries()) {
    for (const [step, place] of placesOf(cells).entries()) {
      const usesShift = index % 2 === 0;
      await goTo(place, usesShift && step > 0 ? "Shift+" : "");
      if (!usesShift) await user.press("Space");
    }
    await user.press(...total, "Enter");
  }
  await user.hears("Added. Killer cage 7: r6c2 r6c3.");
  await isTheKiller(user);
  await user.press("Delete");
  await user.sees("2 cells left");
  await user.press("ArrowUp", "Space", "ArrowLeft", "Space");
  await user.hears("Changing Killer cage 9: r5c1 r5c2 r6c1.");
  await user.press("7", "Escape", "Control+z");
  await isTheKiller(user);
});

scenario("a cage is changed, and a total is not lost by turning away", {}, async (user) => {
  await startSetting(user, 4);
  await drag(user, "11 12");
  await user.press("3");
  await user.choose("Givens");
  assert.deepEqual(await rulesOf(user), ["killer 3 r1c1 r1c2"]);
  await user.choose("Rules");
  await user.cell(1, 1).click();
  await user.cell(2, 1).click();
  await user.press("8");
  await user.click("Done");
  assert.deepEqual(await rulesOf(user), ["killer 8 r1c1 r1c2 r2c1"]);
  await user.click("Remove Killer cage 8: r1c1 r1c2 r2c1");
  await user.verdict("Set a variant");
  await user.choose("Givens");
  // An older page could not undo this.
  assert.equal((await storedGame(user)).version, 3);
  await user.click("Undo");
  await user.click("Undo");
  assert.deepEqual(await rulesOf(user), ["killer 3 r1c1 r1c2"]);
});

/** The kinds, a drag, the keys that follow it, and the rule after its name. */
const DRAWN = [
  ["killer sum", "11 12", "5", "5 r1c1 r1c2"],
  ["extra-region", "22 21", "", "r2c1 r2c2"],
  ["clone", "22 21", "", "r2c2 r2c1"],
  ["jigsaw", "11 12 13 23", undefined, "111. ..1. .... ...."],
  [
    "thermo slow-thermo arrow double-arrow whisper renban palindrome between lockout region-sum nabner entropic modular zipper",
    "31 22 23",
    undefined,
    "r3c1 r2c2 r2c3",
  ],
  ["pill-arrow", "11 14", "2", "2 r1c1 r1c2 r1c3 r1c4"],
  ["pair-table", "11 12", "1234", "1,2 3,4 r1c1 r1c2"],
  ["white-dot black-dot", "12 11", undefined, "r1c1 r1c2"],
  ["xv", "11 21", "5", "5 r1c1 r2c1"],
  ["greater-than", "12 11", undefined, "r1c2 r1c1"],
  ["odd even maximum minimum row-indexer column-indexer box-indexer", "33", undefined, "r3c3"],
  ["quadruple", "23 32", "12", "1 2 r2c2 r2c3 r3c2 r3c3"],
  ["candidates", "44", "13", "1 3 r4c4"],
  ["little-killer", "12 23", "8", "8 r1c2-r3c4"],
  ["sandwich x-sum", "14 13", "5", "5 r1c4-r1c1"],
  ["skyscraper numbered-room", "42", "2", "2 r4c2-r1c2"],
];

scenario("every kind of rule in the manual can be set", {}, async (user) => {
  await startSetting(user, 4);
  const set = [];
  for (const [names, cells, figures, rest] of DRAWN) {
    for (const name of names.split(" ")) {
      await chooseKind(user, name);
      await drag(user, cells);
      if (figures !== undefined) await user.press(...figures, "Enter");
      assert.deepEqual(await rulesOf(user), [`${name} ${rest}`]);
      await user.press("Delete");
      assert.deepEqual(await rulesOf(user), []);
      set.push(name);
    }
  }
  await chooseKind(user, { label: "The whole grid" });
  for (const tick of await user.page.locator(".ticks input").all()) {
    await tick.check();
    set.push(...(await rulesOf(user)));
    await tick.uncheck();
  }
  const manual = readFileSync(join(root, "docs/variants.md"), "utf8");
  const firstColumn = manual.match(/^\| `[^|]*/gm).join("");
  const known = [...firstColumn.matchAll(/[ ]`([a-z-]+)/g)].map(([, name]) => name);
  assert.deepEqual(set.sort(), known.sort());
});

scenario("a drag may go back or come round, and a second one removes a dot", {}, async (user) => {
  await startSetting(user, 4);
  await chooseKind(user, "whisper");
  await drag(user, "11 12 13 12 22 21 11");
  await chooseKind(user, "white-dot");
  await user.press("2");
  await drag(user, "41 42");
  await drag(user, "33 34");
  await drag(user, "34 33");
  assert.deepEqual(await rulesOf(user), [
    "whisper r1c1 r1c2 r2c2 r2c1 r1c1",
    "white-dot 2 r4c1 r4c2",
  ]);
});

scenario("a rule that makes no sense is refused with the cause", {}, async (user) => {
  await startSetting(user, 4);
  await chooseKind(user, "sandwich");
  await drag(user, "22 23");
  await user.press("5", "Enter");
  await user.alert("a whole row or column");
  assert.equal(await user.flagged("picked").count(), 3);
  assert.deepEqual(await rulesOf(user), []);
});

scenario("the regions of a 5×5 are drawn, and drawn over", {}, async (user) => {
  await startSetting(user, 5);
  await drag(user, "11 15");
  await drag(user, "21 25");
  await user.sees("2 regions · 15 cells left");
  await user.cell(1, 5).click();
  await user.cell(1, 5).click();
  await user.cell(2, 1).click();
  assert.deepEqual(await rulesOf(user), ["jigsaw 1111. 1.... ..... ..... ....."]);
});

scenario("the count and the possible candidates follow the rules", {}, async (user) => {
  await startSetting(user, 4);
  await chooseKind(user, { label: "The whole grid" });
  await user.page.getByLabel("Both diagonals").check();
  await user.verdict("Exactly 48");
  await user.page.getByLabel("Show the candidates").check();
  await chooseKind(user, "thermo");
  await drag(user, "11 14");
  await user.verdict("Exactly 2");
  await user.flagged("Row 2, column 1, empty, can be 3 4").waitFor();
  await user.choose("Givens");
  await user.cell(2, 1).click();
  await user.press("3");
  await user.flagged("Row 2, column 2, empty, can be 4").waitFor();
  await user.choose("Answers");
  assert.equal(await user.flagged("can be").count(), 0);
  await user.paste(KILLER);
  await user.verdict("One solution");
  await user.choose("Rules");
  assert.equal(await user.page.getByLabel("Show the candidates").isChecked(), false);
});

scenario("rules are added to a classic puzzle, and exported", { hash: SMALL }, async (user) => {
  await user.click("New");
  await user.page.getByText("Variants").click();
  await user.click("Add rules to this one");
  await drag(user, "11 12");
  await user.press("5", "Enter");
  assert.equal(new URL(user.page.url()).hash, "");
  await user.click("Share");
  for (const [name, host] of [
    ["f-puzzles", /f-puzzles\.com/],
    ["SudokuPad", /sudokupad\.app/],
  ]) {
    const link = await user.page.getByLabel(`For ${name}`).inputValue();
    assert.match(link, host);
    assert.deepEqual(parse(link), parse(SMALL, { rules: ["killer 5 r1c1 r1c2"] }));
  }
  await user.press("Escape");
  await chooseKind(user, "greater-than");
  await drag(user, "11 12");
  await user.click("Share");
  await user.sees("cannot hold the rule `greater-than");
});

for (const options of [{ colorScheme: "light" }, { colorScheme: "dark", ...PHONE }]) {
  scenario(`axe finds no violation in a variant, ${options.colorScheme}`, options, async (user) => {
    const inspect = async () => {
      await assertAccessible(user.page);
      assert.ok(await user.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    };
    await user.paste(KILLER);
    await user.verdict("One solution");
    await inspect();
    await user.choose("Rules");
    await user.cell(1, 1).click();
    await user.press("9", "Enter");
    await user.sees("What is wrong");
    await inspect();
    for (const dialog of ["Share", "New"]) {
      await user.click(dialog);
      if (dialog === "New") await user.page.getByText("Variants").click();
      await inspect();
      await user.press("Escape");
    }
  });
}
