import js from "@eslint/js";
import globals from "globals";

/** Declared in miniquad.d.ts. */
const miniquad = Object.fromEntries(
  ["canvas", "gl", "importObject", "resize", "wasm_exports", "wasm_memory"].map((name) => [name, "readonly"]),
);

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["*.js"], languageOptions: { globals: { ...globals.browser, ...miniquad } } },
  { files: ["*-worklet.js"], languageOptions: { globals: globals.audioWorklet } },
  // The tests run in Node, and send functions to the page.
  { files: ["tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
