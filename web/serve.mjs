// Serves dist/ to this machine alone, on the port in PORT or else a free one from 8000.

import { fileURLToPath } from "node:url";

import { context } from "esbuild";

const servedir = fileURLToPath(new URL("dist", import.meta.url));
const wish = process.env.PORT ? { port: Number(process.env.PORT) } : {};
const { port } = await (await context({})).serve({ servedir, host: "127.0.0.1", ...wish });
console.log(`Ninefold is at http://localhost:${port}/ until you press Ctrl-C.`);
