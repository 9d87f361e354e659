// Reading a puzzle from a picture.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { PHONE, root, scenario } from "./harness.mjs";
import { assertAccessible } from "./axe.mjs";

const PHOTO = readFileSync(join(root, "examples/photo.jpg"));
const PUZZLE = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

async function choose({ page, click }, button, buffer, name = "puzzle.png") {
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), click(button)]);
  await picker.setFiles({ name, mimeType: `image/${name.split(".")[1]}`, buffer });
  return picker;
}

const read = ({ page }, row, column) =>
  page.getByRole("button", { name: `Row ${row}, column ${column}, read as` });

/** The puzzle on a canvas, without any lines, so that only its corners can show where it is. */
async function unruled(page) {
  const address = await page.evaluate((puzzle) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 900, height: 900 });
    const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "white" });
    pen.fillRect(0, 0, 900, 900);
    Object.assign(pen, { fillStyle: "black", font: "44px sans-serif", textAlign: "center" });
    [...puzzle].forEach((digit, cell) => {
      if (digit !== ".")
        pen.fillText(digit, 210 + 60 * (cell % 9), 226 + 60 * Math.floor(cell / 9));
    });
    return canvas.toDataURL();
  }, PUZZLE);
  return Buffer.from(address.split(",")[1], "base64");
}

scenario("a photo is taken, looked over, corrected by a tap, and played", PHONE, async (user) => {
  const picker = await choose(user, "Take a photo", PHOTO, "photo.jpeg");
  assert.equal(await picker.element().getAttribute("capture"), "environment");
  await user.verdict("The givens have one solution");
  await assertAccessible(user.page);
  await read(user, 1, 2).tap();
  await user.page.getByRole("group", { name: "Correct the cell" }).getByText("8").tap();
  await user.verdict("The givens have no solution");
  await user.click("Move the corners");
  await user.click("Back");
  await user.page.getByLabel("My own answer").check();
  await user.verdict("The givens have one solution");
  await user.click("Use this puzzle");
  await user.shows(`88${PUZZLE.slice(2)}`);
  await user.page.getByRole("dialog").waitFor({ state: "detached" });
  assert.match(await user.label(1, 1), /given/);
  assert.doesNotMatch(await user.label(1, 2), /given/);
});

for (const colorScheme of ["light", "dark"]) {
  const options = { hash: PUZZLE, colorScheme };
  scenario(
    `a ${colorScheme} screenshot of a game reads back with its mistake`,
    options,
    async (user) => {
      await user.cell(1, 2).click();
      await user.press("1", "ArrowRight", "4", "ArrowRight", "Shift+Digit5", "Shift+Digit7");
      const [board, screenshot] = [await user.board(), await user.page.screenshot()];
      await user.paste("...3..4114..3...");
      await user.shows("...3..4114..3...");
      await user.click("Open");
      await choose(user, "Choose a file", screenshot);
      await user.verdict("The givens have one solution");
      assert.match(await read(user, 1, 3).getAttribute("aria-label"), /read as 4, your answer/);
      await user.click("Use this puzzle");
      await user.shows(board);
    },
  );
}

scenario(
  "a grid that was missed is read from its corners, and corrected by keys",
  {},
  async (user) => {
    await choose(user, "Read a picture", await unruled(user.page));
    await user.sees("No Sudoku grid was found");
    await assertAccessible(user.page);
    const { x, y, width } = await user.page.locator(".photo canvas").boundingBox();
    const corners = [
      [0.2, 0.2],
      [0.8, 0.2],
      [0.8, 0.8],
      [0.2, 0.8],
    ];
    for (const [index, [along, down]] of corners.entries()) {
      await user.page.getByRole("button", { name: `Corner ${index + 1}` }).hover();
      await user.page.mouse.down();
      await user.page.mouse.move(x + along * width, y + down * width, { steps: 2 });
      await user.page.mouse.up();
    }
    await user.click("Read this grid");
    await read(user, 1, 1).focus();
    await user.press("Delete", "ArrowDown", "9");
    await user.click("Use this puzzle");
    await user.shows(`${".".repeat(9)}9${PUZZLE.slice(10)}`);
  },
);

scenario("a dropped picture is read, and a damaged one is named", {}, async (user) => {
  await user.drop("cut.png", PHOTO.subarray(0, 40));
  await user.alert("“cut.png” could not be opened: it is damaged");
  await user.drop("photo.jpg", PHOTO);
  await user.verdict("The givens have one solution");
  await user.press("Escape");
  await user.page.getByRole("dialog").waitFor({ state: "detached" });
  await user.shows(".".repeat(81));
});
