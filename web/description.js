// What is on the game's screen, as src/platform/web/reader.rs tells it whenever it changes.

import { readText } from "./memory.js";

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

/**
 * @typedef {object} GameNode
 * @property {string} id The same from frame to frame.
 * @property {"heading" | "text" | "button" | "switch" | "slider" | "playArea"} role
 * @property {string} label
 * @property {string} value Empty unless it has a state to tell of.
 * @property {Box} box In points. It may have scrolled out of sight.
 * @property {boolean} [isOn] Of a switch.
 * @property {[least: number, now: number, most: number]} [steps] Of a slider.
 */

/**
 * @typedef {object} Description
 * @property {number} serial It changes when another screen or card comes to the top.
 * @property {GameNode[]} nodes In reading order.
 */

/** @type {((description: Description) => void)[]} */
const listeners = [];

/**
 * The listener runs inside a frame, so it must not call the game.
 * @param {(description: Description) => void} listener
 * @returns {void}
 */
export function onDescription(listener) {
  listeners.push(listener);
}

/** @type {WebAssembly.ModuleImports} */
export const descriptionImports = {
  /** @type {(address: number, length: number) => void} */
  purrfait_describe: (address, length) => {
    const description = JSON.parse(readText(address, length));
    listeners.forEach((listener) => listener(description));
  },
};
