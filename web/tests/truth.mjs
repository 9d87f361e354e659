// What the page shows is true: repairs, paper, links and messages.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { EASY } from "./boards.mjs";
import { PHONE, SMALL, cases, scenario } from "./harness.mjs";

const MISTYPED = `${EASY.slice(0, 41)}7${EASY.slice(42)}`;

scenario(
  "every repair is listed, and none is pressed on the player",
  { hash: MISTYPED },
  async (user) => {
    await user.sees("with your source");
    const repairs = user.page.locator(".repairs button");
    await user.sees(`these ${await repairs.count()} edits`);
    assert.equal(await repairs.count(), 16);
    assert.equal(await user.page.locator(".card .primary").count(), 0);
    await user.click("Change r5c6 from 7 to 3");
    assert.equal(await user.board(), EASY);
  },
);

for (const button of ["Solve", "Why?"]) {
  scenario(
    `on a phone, ${button} shows the repairs beside the board`,
    { ...PHONE, hash: MISTYPED },
    async (user) => {
      await user.verdict("Likely typo");
      await user.click(button);
      await user.page.locator(".help .repairs").waitFor();
      const isInSight = (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      };
      assert.ok(await user.page.locator(".repairs button").first().evaluate(isInSight));
      assert.equal(await user.page.locator(".notice").count(), 0);
      await user.page.locator(".repairs button").last().scrollIntoViewIfNeeded();
      for (const row of [1, 5]) assert.ok(await user.cell(row, 6).evaluate(isInSight));
    },
  );
}

for (const colorScheme of ["light", "dark"]) {
  scenario(
    `a printed board has ink in its clashing cells, ${colorScheme}`,
    { hash: SMALL, colorScheme },
    async (user) => {
      await user.press("3");
      assert.equal(await user.flagged("clashes").count(), 3);
      const input = await user.page.pdf({ printBackground: false });
      const picture = execFileSync("pdftoppm", ["-gray", "-r", "50", "-singlefile", "-"], {
        input,
      });
      const [header, width] = /^P5\s(\d+) \d+\s255\s/.exec(picture.toString("latin1", 0, 30));
      const pixels = picture.subarray(header.length);
      const dark = [...pixels.keys()].filter((index) => pixels[index] < 128);
      // The frame's last line is the lowest ink, and the board is a square.
      const bottom = Math.floor(dark.at(-1) / width);
      const xs = dark.filter((index) => index / width > bottom - 20).map((index) => index % width);
      const [left, size] = [Math.min(...xs), Math.max(...xs) - Math.min(...xs)];
      const inked = Array(16).fill(".");
      for (const index of dark) {
        const [x, y] = [
          ((index % width) - left) / size,
          1 - (bottom - Math.floor(index / width)) / size,
        ];
        const isMiddle = (share) => share > 0 && Math.abs(((share * 4) % 1) - 0.5) < 0.15;
        if (isMiddle(x) && isMiddle(y)) inked[Math.floor(y * 4) * 4 + Math.floor(x * 4)] = "#";
      }
      assert.equal(inked.join(""), (await user.board()).replace(/\d/g, "#"));
    },
  );
}

scenario("a link opens with a sentence's punctuation after it", {}, async (user) => {
  const tall = `1${".".repeat(35)}`;
  for (const [hash, board] of [
    [`${EASY}.`, EASY],
    [`${SMALL}.`, SMALL],
    [`${tall}&box=3x2).`, tall],
    [`${SMALL},`, SMALL],
  ]) {
    await user.follow(hash);
    assert.equal(await user.board(), board);
  }
  await user.paste(`<https://example.org/#${EASY}>.`);
  await user.shows(EASY);
});

scenario(
  "the shared line keeps tall boxes",
  { hash: `1${".".repeat(35)}&box=3x2` },
  async (user) => {
    const borders = () => user.page.locator(".thick").getAttribute("d");
    const drawn = await borders();
    await user.click("Share");
    await user.sees("The line is JSON");
    const line = await user.page.getByLabel("As a line").inputValue();
    await user.press("Escape");
    await user.follow(SMALL);
    await user.paste(line);
    await user.sees("Opened a 6×6");
    assert.equal(await borders(), drawn);
  },
);

scenario("junk and further files get plain words", {}, async (user) => {
  await user.paste("Dear Ann, see you at five.");
  await user.alert("no Sudoku was found in it");
  await user.drop("one.txt", Buffer.from(SMALL), "two.txt", "three.txt");
  await user.sees("2 other files came with “one.txt”");
});

scenario("a typed digit does not cancel New", { hash: SMALL }, async (user) => {
  await user.click("New");
  await user.page.getByLabel("Other sizes").selectOption("25");
  await user.page.getByRole("button", { name: "Make a puzzle" }).evaluate((button) => {
    button.click();
    dispatchEvent(new KeyboardEvent("keydown", { key: "4" }));
  });
  await user.cell(25, 25).waitFor();
  await user.page.goBack();
  await user.shows(`4${SMALL.slice(1)}`);
});

scenario("a bad link is said once, and leaves the game", { hash: SMALL }, async (user) => {
  const other = await user.inNewTab(cases["too-short"].puzzle);
  await other.alert("The link could not be opened");
  await other.page.reload();
  await other.verdict("rated");
  assert.equal(await other.page.getByRole("alert").count(), 0);
  assert.equal(await other.board(), SMALL);
});
