// The rules of axe.

import assert from "node:assert/strict";

import axe from "axe-core";

export async function assertAccessible(page, state = "") {
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${state}: ${id}: ${nodes[0].html}`),
    [],
  );
}
