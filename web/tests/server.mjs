// Serves the built page from a sub-path on loopback.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../", import.meta.url));

const FOLDERS = { "/some/path/": "web/dist", "/package/": "crates/ninefold-wasm/dist" };
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

function answer({ url }, response) {
  const [, prefix, name] = /^(.*\/)([\w.]*)$/.exec(url) ?? [];
  const file = FOLDERS[prefix] && join(root, FOLDERS[prefix], name || "index.html");
  if (!file || !existsSync(file)) return response.writeHead(404).end();
  response.writeHead(200, { "content-type": TYPES[extname(file)] }).end(readFileSync(file));
}

/** Starts a server on a free port. `address` is the page's. */
export async function serve() {
  const server = createServer(answer);
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    address: `http://127.0.0.1:${server.address().port}/some/path/`,
    close: () => server.close(),
  };
}
