// Tests that each get a fresh page.

import { after, test } from "node:test";

import { launch } from "./site.mjs";

export { cases, root } from "./site.mjs";
export const SMALL = "...3..4114..3...";
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };

const site = await launch();
after(site.close);

export function scenario(name, options, use) {
  test(name, { timeout: 180_000 }, () => site.visit(options, use));
}
