// Builds the page as one file, dist/index.html, with the npm package's full engine inside.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/**
 * @param {string} entry
 * @returns {string}
 */
function bundle(entry) {
  const { outputFiles } = buildSync({
    entryPoints: [here(entry)],
    bundle: true,
    minify: true,
    write: false,
    // The first with light-dark(), the newest feature in use.
    target: ["chrome123", "firefox120", "safari17.5"],
    // The page has the full engine, which comes with modules of its own. The types are the same.
    alias: { "ninefold/manual": here("../crates/ninefold-wasm/dist/full/manual.js") },
    loader: { ".svg": "dataurl" },
    // Only the package's other entry looks for its engine by address.
    logOverride: { "empty-import-meta": "silent" },
  });
  return outputFiles.map((file) => file.text).join("");
}

const engine = readFileSync(here("../crates/ninefold-wasm/dist/full/ninefold_bg.wasm"));
/** @type {Record<string, string>} */
const parts = {
  logo: `data:image/svg+xml;base64,${readFileSync(here("src/styles/logo.svg"), "base64")}`,
  style: bundle("src/styles/index.css"),
  page: bundle("src/main.tsx"),
  worker: bundle("src/engine/worker.ts"),
  // Packed beforehand, since base64 would hide its patterns from a server's compression. With xz
  // it is a fifth smaller than with gzip.
  engine: execFileSync("xz", ["--extreme", "--check=crc32"], {
    input: engine,
    maxBuffer: Infinity,
  }).toString("base64"),
};
const template = readFileSync(here("index.html"), "utf8");
// The places look like comments, which a formatter leaves alone.
const page = template.replace(/\/\*\{(\w+)\}\*\//g, (place, name) => parts[name] ?? place);

rmSync(here("dist"), { recursive: true, force: true });
mkdirSync(here("dist"));
writeFileSync(here("dist/index.html"), page);
console.error(
  `Built ${here("dist/index.html")}, ${Math.round(gzipSync(page).length / 1000)} kB gzipped`,
);
