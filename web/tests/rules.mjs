// Variants for the tests, and the ways in which a setter draws.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { root } from "./server.mjs";

export const KILLER = readFileSync(join(root, "examples/killer.json"), "utf8");
export const KILLER_SOLUTION = "152643463512624351531264345126216435";
export const JIGSAW = JSON.stringify({
  puzzle: "4....1.2..........3......",
  rules: ["jigsaw 11122 11322 43332 44355 44555"],
});
export const JIGSAW_SOLUTION = "4235115243534122153434125";

/** The cages of that killer, each with its cells in an order that one drag can take. */
export const CAGES = [
  [10, "12 11 21"],
  [8, "13 14"],
  [9, "15 16 26"],
  [14, "22 23 24"],
  [6, "25 35"],
  [14, "31 41 42"],
  [6, "32 33"],
  [5, "34 44"],
  [11, "36 46 45"],
  [6, "43 53"],
  [9, "52 51 61"],
  [8, "54 64 65"],
  [13, "55 56 66"],
  [7, "62 63"],
].map(([total, cells]) => ({ total: String(total), cells }));

/** `"12 11"` is r1c2 and r1c1. */
export const placesOf = (cells) => cells.split(" ").map((cell) => [...cell].map(Number));

/** The game on the board, as it is stored. */
export const storedGame = ({ page }) =>
  page.evaluate(() => JSON.parse(localStorage[`ninefold.games.${history.state.game}`]));

export const rulesOf = async (user) => (await storedGame(user)).rules ?? [];

export async function startSetting(user, size) {
  await user.click("New");
  await user.page.getByText("Variants").click();
  if (size !== 9) await user.page.getByLabel("Other sizes").selectOption(String(size));
  await user.click("Set your own");
  await user.verdict("Set a variant");
}

export const chooseKind = ({ page }, name) => page.getByLabel("Kind of rule").selectOption(name);

async function centresOf(user, cells) {
  const boxes = await Promise.all(
    placesOf(cells).map((place) => user.cell(...place).boundingBox()),
  );
  return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
}

export async function drag(user, cells) {
  const { mouse } = user.page;
  const [first, ...rest] = await centresOf(user, cells);
  await mouse.move(first.x, first.y);
  await mouse.down();
  for (const { x, y } of rest) await mouse.move(x, y);
  await mouse.up();
}

export async function swipe(user, cells) {
  const browser = await user.page.context().newCDPSession(user.page);
  const touch = (type, ...touchPoints) =>
    browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [first, ...rest] = await centresOf(user, cells);
  await touch("touchStart", first);
  for (const point of rest) await touch("touchMove", point);
  await touch("touchEnd");
  await browser.detach();
}
