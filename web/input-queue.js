// What has happened since the last frame, in order. The game takes it at the start of the next.

import { writeNumbers } from "./memory.js";
import { wake } from "./page.js";

/** src/platform/web/mod.rs reads these numbers. */
export const Kind = {
  // These come with a finger, x, y and a time.
  down: 0,
  move: 1,
  up: 2,
  cancel: 3,
  // These come with nothing.
  suspend: 4,
  resume: 5,
  preferences: 6,
  back: 7,
  // These come with a node's place in the description, and the last with a number of steps.
  focus: 8,
  activate: 9,
  adjust: 10,
};

/** @type {number[][]} */
const queue = [];

/**
 * @param {number} kind
 * @param {number[]} details
 * @returns {void}
 */
export function send(kind, ...details) {
  queue.push([kind, ...details]);
  wake();
}

/** @type {WebAssembly.ModuleImports} */
export const queueImports = {
  /** @type {(address: number) => boolean} */
  purrfait_next_input: (address) => {
    const input = queue.shift();
    if (input) writeNumbers(input, address);
    return input !== undefined;
  },
};
