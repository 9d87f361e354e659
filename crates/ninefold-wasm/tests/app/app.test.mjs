// The manual's app, built by each bundler with its default settings and run in a browser.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import webpack from "webpack";

const root = process.env.NINEFOLD_ROOT;
const { launchChromium } = await import(pathToFileURL(`${root}/web/tests/site.mjs`));
const browser = await launchChromium();
after(() => browser.close());

const quiet = { logLevel: "error" };

async function assertWorks(server, title = "4123234114323214 is easy") {
  const page = await browser.newPage();
  try {
    await page.goto(server.resolvedUrls.local[0]);
    await page.waitForFunction("document.title", null, { timeout: 120_000 });
    assert.equal(await page.title(), title);
  } finally {
    await page.close();
    await server.close();
  }
}

for (const name of ["vite6", "vite7", "vite8"]) {
  test(`${name} builds it`, async () => {
    const vite = await import(name);
    await vite.build(quiet);
    await assertWorks(await vite.preview(quiet));
  });

  test(`${name} serves it for development`, async () => {
    const server = await (await import(name)).createServer({ ...quiet, forceOptimizeDeps: true });
    await assertWorks(await server.listen());
  });
}

test("webpack builds it", async () => {
  const stats = await new Promise((resolve, reject) => {
    webpack({ output: { clean: true } }, (error, stats) =>
      error ? reject(error) : resolve(stats),
    );
  });
  assert.ok(!stats.hasErrors(), stats.toString());
  writeFileSync("dist/index.html", '<script type="module" src="main.js"></script>');
  await assertWorks(await (await import("vite8")).preview(quiet));
});

test("all of `ninefold/solver` adds under 120 kB gzipped to an app", async () => {
  const vite = await import("vite8");
  const built = await vite.build({ ...quiet, root: "solver" });
  const size = built.output.reduce((sum, it) => sum + gzipSync(it.code ?? it.source).length, 0);
  assert.ok(size < 120_000, `${size} bytes`);
  await assertWorks(await vite.preview({ ...quiet, root: "solver" }), "4123234114323214");
});

test("the manual shows this app", () => {
  const manual = readFileSync(`${root}/docs/javascript.md`, "utf8");
  for (const file of ["src/index.js", "src/worker.js"]) {
    assert.ok(manual.includes(`// ${file}\n${readFileSync(file, "utf8")}`), file);
  }
});
