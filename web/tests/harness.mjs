// Tests that each get a fresh page.

import { after, test } from "node:test";

import { launch } from "./site.mjs";

export { cases, root, userOf } from "./site.mjs";
export const SMALL = "...3..4114..3...";

const site = await launch();
after(site.close);

export function scenario(name, options, use) {
  test(name, { timeout: 180_000 }, () => site.visit(options, use));
}
