// The page for everyone and everywhere: axe, the keyboard, a phone, a file and its size.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { assertAccessible } from "./axe.mjs";
import { SMALL, cases, root, scenario } from "./harness.mjs";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const built = join(root, "web/dist");

for (const options of [{ colorScheme: "light" }, { colorScheme: "dark", ...PHONE }]) {
  scenario(`axe finds no violation, ${options.colorScheme}`, options, async (user) => {
    const inspect = (state) => assertAccessible(user.page, state);
    await inspect("empty");
    await user.paste(cases["wrong-given"].puzzle);
    await user.sees("What is wrong");
    await user.paste("no puzzle");
    await user.alert("could not");
    await inspect("unsolvable");
    await user.paste(cases.extreme.puzzle);
    await user.verdict("rated");
    await user.click("Explain");
    await user.click("Hardest step");
    await inspect("a chain");
    await user.click("Close");
    await user.click("Watch search");
    await user.click("Zoom");
    await inspect("watching");
    for (const dialog of ["New", "Open", "Games", "Share", "Print"]) {
      await user.click(dialog);
      await inspect(dialog);
      await user.press("Escape");
    }
  });
}

scenario("the keyboard alone reaches the board and a hint", { hash: SMALL }, async (user) => {
  const { focused } = user;
  const tabTo = async (name) => {
    for (let tabs = 0; tabs < 30; tabs += 1) {
      await user.press("Tab");
      if ((await focused()).startsWith(name)) return;
    }
    assert.fail(`Tab does not reach ${name}`);
  };
  assert.equal(await user.page.getByRole("grid").getByRole("row").count(), 4);
  await tabTo("Row 1, column 1");
  await user.press("Control+End", "ArrowUp");
  assert.equal(await focused(), "Row 3, column 4, empty");
  await tabTo("Hint");
  await user.press("Enter");
  await user.sees("Look in");
  await tabTo("Show the step");
  await user.press("Enter");
  await tabTo("Apply");
  await user.press("Enter");
  assert.equal(await focused(), "Row 1, column 3, 2");
  await user.press("Enter");
  await user.hears("Typing pencil marks.");
  await user.press("Control+z");
  await user.hears("Undone.");
});

scenario("the focus goes to the selected cell when its holder goes away", {}, async (user) => {
  const isOnSelected = () => user.page.locator("[aria-selected=true]:focus").waitFor();
  await user.click("Try it on a new puzzle");
  await user.hears("A new puzzle is on the board.");
  await isOnSelected();
  await user.paste(cases.easy.answer.slice(0, 80) + ".");
  await user.hears("Opened a 9×9");
  assert.equal(await user.focused(), "Row 9, column 9, empty");
  await user.click("Dismiss");
  await isOnSelected();
  await user.click("Hint");
  await user.page.locator("h2:focus").waitFor();
  await user.press("1");
  await isOnSelected();
});

scenario(
  "the cursor shows in forced colours",
  { hash: SMALL, forcedColors: "active" },
  async (user) => {
    const outline = (cell) => cell.evaluate((element) => getComputedStyle(element).outlineStyle);
    assert.equal(await outline(user.cell(1, 1)), "solid");
    assert.equal(await outline(user.cell(1, 2)), "none");
  },
);

scenario(
  "nothing sticks out, on any screen or with large text",
  { hash: cases.extreme.puzzle },
  async (user) => {
    const overflowing = () =>
      user.page.$$eval("html, .side, .side > *, .side button", (elements) =>
        elements.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.className || e.tagName),
      );
    for (const [width, height, fontSize] of [
      [320, 568, "100%"],
      [568, 320, "100%"],
      [640, 360, "100%"],
      [768, 1024, "100%"],
      [1280, 720, "200%"],
      [360, 640, "200%"],
    ]) {
      await user.page.setViewportSize({ width, height });
      await user.page.evaluate(
        (size) => (document.documentElement.style.fontSize = size),
        fontSize,
      );
      assert.deepEqual(await overflowing(), [], `${width}×${height} at ${fontSize}`);
      assert.ok((await user.page.getByRole("grid").boundingBox()).height < height);
    }
  },
);

scenario(
  "a phone keeps the board in view above a long text",
  { ...PHONE, hash: cases.extreme.puzzle },
  async (user) => {
    await user.click("Explain");
    await user.click("Hardest step");
    await user.page.evaluate(() => document.querySelector(".legend").scrollIntoView(false));
    assert.ok((await user.page.getByRole("grid").boundingBox()).y >= 0);
  },
);

scenario(
  "a 16×16 fits a phone, zooms, and stays in view beside its hint",
  { ...PHONE, hash: cases.hexadecimal.puzzle },
  async (user) => {
    const board = () => user.page.getByRole("grid").boundingBox();
    const pageWidth = () => user.page.evaluate(() => document.documentElement.scrollWidth);
    await user.click("Hint");
    await user.page.locator("h2:focus").waitFor();
    const [{ x, y, width }, text] = [
      await board(),
      await user.page.getByText("Look in").boundingBox(),
    ];
    assert.ok(x >= 0 && y >= 0 && x + width <= 360 && text.y + text.height <= 640);
    await user.press("Escape", "Control+End");
    await user.click("Zoom");
    assert.ok((await board()).width > 1.5 * width);
    const isInFrame = async (cell) => {
      const [inner, outer] = [
        await cell.boundingBox(),
        await user.page.locator(".frame").boundingBox(),
      ];
      return ["x", "y"].every(
        (axis) => inner[axis] >= outer[axis] && inner[axis] < outer[axis] + outer.width,
      );
    };
    assert.ok(await isInFrame(user.cell(16, 16)));
    await user.click("Hint");
    await user.click("Show the step");
    assert.ok(await isInFrame(user.flagged("to be placed")));
    assert.equal(await pageWidth(), 360);
  },
);

scenario("the theme can be chosen, and is kept", { colorScheme: "light" }, async (user) => {
  const background = () =>
    user.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await user.choose("Dark");
  await user.page.reload();
  assert.notEqual(await background(), light);
});

scenario("the page works as a file, without a server", { mayAskFor: ["file:"] }, async (user) => {
  await user.page.goto(`${pathToFileURL(join(built, "index.html"))}#${SMALL}`);
  await user.verdict("One solution");
});

scenario(
  "the npm package loads by itself in a browser",
  { mayAskFor: ["/package/"] },
  async (user) => {
    const solve = async (puzzle) =>
      (await import("/package/browser.js")).solve(puzzle, { timeoutMs: 9000 });
    assert.equal(
      await user.page.evaluate(solve, cases.hexadecimal.puzzle),
      cases.hexadecimal.answer,
    );
  },
);

test("the page is one file under 900 kB gzipped", () => {
  assert.deepEqual(readdirSync(built), ["index.html"]);
  assert.ok(gzipSync(readFileSync(join(built, "index.html"))).length < 900_000);
});
