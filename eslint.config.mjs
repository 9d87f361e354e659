import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["**/target/", "**/dist/", "crates/ninefold-wasm/js/{ninefold,solver-glue}.d.ts"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.{ts,tsx}"] })),
  {
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  // Parts of these run inside the page.
  {
    files: ["web/tests/**", "bench/web.mjs", "**/app/src/**"],
    languageOptions: { globals: globals.browser },
  },
];
