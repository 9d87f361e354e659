// Keys and taps go where they were meant.

import assert from "node:assert/strict";

import { EASY } from "./boards.mjs";
import { PHONE, SMALL, scenario } from "./harness.mjs";

/** Two touches a little apart, as a finger makes them. */
async function doubleTap({ page }, name) {
  await page.waitForTimeout(600);
  const { x, y, width, height } = await page
    .getByRole("button", { name, exact: true })
    .boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForTimeout(120);
  await page.touchscreen.tap(x + width / 2 + 4, y + height / 2 - 3);
  await page.waitForTimeout(300);
}

scenario("Space moves on after loading, and after a click on a button", {}, async (user) => {
  await user.page.keyboard.type("5 3   7");
  assert.equal((await user.board()).slice(0, 6), "53..7.");
  await user.click("Undo");
  await user.page.keyboard.type(" 8");
  assert.equal((await user.board()).slice(0, 6), "53...8");
  await user.choose("Answers");
  await user.press("ArrowRight", "Space", "1");
  assert.equal(await user.label(1, 8), "Row 1, column 8, 1");
});

scenario("a button that was tabbed to keeps Space", { hash: SMALL }, async (user) => {
  while ((await user.focused()) !== "Solve") await user.press("Tab");
  await user.press("Space");
  await user.verdict("Solved");
});

scenario("Enter among givens starts the next row", {}, async (user) => {
  await user.page.keyboard.type("5\n1 2 3 4 6 7 8 9 5 \n\n7");
  assert.ok(await user.isTyping("Givens"));
  assert.equal((await user.board()).slice(0, 28), "5........123467895.........7");
});

scenario("answers can be made givens", { hash: SMALL }, async (user) => {
  await user.press("4");
  await user.choose("Givens");
  await user.click("Answers to givens");
  assert.equal(await user.label(1, 1), "Row 1, column 1, 4, given");
  await user.click("Undo");
  assert.equal(await user.label(1, 1), "Row 1, column 1, 4");
});

scenario("a double tap on a phone counts once", { ...PHONE, hash: EASY }, async (user) => {
  const layout = () =>
    Promise.all([".frame", ".pad"].map((part) => user.page.locator(part).boundingBox()));
  await user.press("4");
  const [played, before] = [await user.board(), await layout()];

  await doubleTap(user, "Explain");
  await user.sees("Step 1 of");
  await doubleTap(user, "Next step");
  await user.sees("Step 3 of");
  await doubleTap(user, "Close");
  assert.equal(await user.board(), played);

  await doubleTap(user, "Hint");
  await user.sees("A nudge");
  assert.deepEqual(await layout(), before);
  await doubleTap(user, "Show the step");
  assert.equal(await user.flagged("to be placed").count(), 1);
  assert.ok((await user.flagged("keeps its digit out").count()) > 0);
  await doubleTap(user, "Apply");
  assert.equal(
    (await user.board()).replaceAll(".", "").length,
    played.replaceAll(".", "").length + 1,
  );
  assert.ok(await user.isTyping("Answers"));
  assert.deepEqual(await layout(), before);

  await doubleTap(user, "Fill marks");
  await user.sees("Clear marks");
  await doubleTap(user, "Reveal cell");
  assert.equal(
    (await user.board()).replaceAll(".", "").length,
    played.replaceAll(".", "").length + 2,
  );
  await doubleTap(user, "Games");
  await doubleTap(user, "Delete");
  await user.sees("for good?");
});

scenario(
  "quick taps on neighbouring cells and keys all count",
  { ...PHONE, hash: SMALL },
  async (user) => {
    await user.choose("Pencil marks");
    const [one, two] = await Promise.all(
      ["1", "2"].map((name) => user.page.getByRole("button", { name, exact: true }).boundingBox()),
    );
    await user.page.touchscreen.tap(one.x + one.width - 4, one.y + 20);
    await user.page.touchscreen.tap(two.x + 4, two.y + 20);
    await user.hears("r1c1 is marked 1 2.");
  },
);

scenario("a double click on Hint gives no step away", { hash: SMALL }, async (user) => {
  await user.page.getByRole("button", { name: "Hint" }).dblclick({ delay: 100 });
  await user.sees("A nudge");
});

scenario("playing on from a typed puzzle types answers", {}, async (user) => {
  await user.page.keyboard.type([...EASY].join(" "));
  await user.click("Explain");
  await user.click("Play from here");
  assert.ok(await user.isTyping("Answers"));
});

scenario("the number pad moves or types, and never both", { hash: SMALL }, async (user) => {
  const press = (key, code, modifierNumLock) =>
    user.page.locator("body").dispatchEvent("keydown", { key, code, modifierNumLock });
  await press("End", "Numpad1", false);
  await press("PageDown", "Numpad3", false);
  assert.equal(await user.focused(), "Row 4, column 4, empty");
  assert.equal(await user.board(), SMALL);
  // Shift and a figure, as Windows reports them.
  await user.page.evaluate(() =>
    dispatchEvent(
      new KeyboardEvent("keydown", { key: "End", code: "Numpad1", modifierNumLock: true }),
    ),
  );
  await press("4", "Numpad4", true);
  await press("Delete", "Delete", true);
  assert.equal(await user.focused(), "Row 4, column 4, empty, pencil marks 1");
});

scenario("an empty 16×16 takes the symbols that were chosen, and names them", {}, async (user) => {
  for (const [symbols, typed, board] of [
    ["0-F", "0 f g", "0F"],
    ["1-G", "1 g h", "1G"],
    ["Numbers", "16 2 g", "162"],
  ]) {
    await user.click("New");
    await user.choose("16×16");
    await user.choose(symbols);
    await user.click("Empty board");
    await user.page.keyboard.type(typed);
    assert.equal((await user.board()).replaceAll(".", ""), board);
    await user.sees(`This puzzle has no ${typed.at(-1).toUpperCase()}.`);
  }
});

scenario(
  "in Explain the arrows always turn, and Undo leaves the game alone",
  { hash: SMALL },
  async (user) => {
    await user.press("4");
    await user.click("Explain");
    await user.sees("Step 1 of");
    await user.press("Control+z");
    await user.sees("Close that to go on");
    await user.cell(2, 2).click();
    await user.press("ArrowRight");
    await user.sees("Step 2 of");
    await user.press("Escape");
    assert.equal(await user.label(1, 1), "Row 1, column 1, 4");
  },
);
