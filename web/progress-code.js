// Asks the game for its progress as a code, and hands it pasted text. Only the game knows what is in a code.

import { readText, writeText } from "./memory.js";

/** In the order that src/platform/web/notes.rs numbers them. */
const OUTCOMES = /** @type {const} */ (["added", "nothing_new", "missing", "damaged", "newer", "too_long"]);

/** The text on its way in or out. */
let crossing = "";

/** @returns {string} */
export function writeCode() {
  wasm_exports.purrfait_write_code();
  return crossing;
}

/**
 * @param {string} pasted
 * @returns {(typeof OUTCOMES)[number]}
 */
export function takeCode(pasted) {
  crossing = pasted;
  return OUTCOMES[wasm_exports.purrfait_take_code()];
}

/** @type {WebAssembly.ModuleImports} */
export const codeImports = {
  /** @type {(address: number, length: number) => void} */
  purrfait_code_written: (address, length) => {
    crossing = readText(address, length);
  },

  /** @type {(address: number, capacity: number) => number} */
  purrfait_pasted: (address, capacity) => writeText(crossing, address, capacity),
};
