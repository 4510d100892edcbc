// Saves in local storage, where every call may throw: in private browsing, with storage blocked, or when it is full.

import { readText, writeText } from "./memory.js";
import { game, onStatusChange } from "./status.js";

/** src/platform/web/storage.rs reads these numbers. */
const MISSING = -1;
const FAILED = -2;
/** Other sites may share this origin, so the keys carry the game's name. */
const PREFIX = "purrfait/";

/**
 * @param {number} name
 * @param {number} length
 * @returns {string}
 */
function key(name, length) {
  return PREFIX + readText(name, length);
}

/**
 * True once for each name. Where nothing can be stored it is never true, or it would be on every visit.
 * @param {string} name
 * @returns {boolean}
 */
export function isFirstTime(name) {
  try {
    if (localStorage.getItem(PREFIX + name) !== null) return false;
    localStorage.setItem(PREFIX + name, "");
    return true;
  } catch {
    return false;
  }
}

/**
 * Asks the browser not to erase the storage, once there is something to lose: Firefox puts the question to the player.
 * @returns {void}
 */
export function protectProgress() {
  let hasAsked = false;
  onStatusChange(() => {
    if (hasAsked || !game.hasProgress) return;
    hasAsked = true;
    // Plain HTTP has no such call, and a refusal leaves nothing to do.
    navigator.storage?.persist?.().catch(() => undefined);
  });
}

/** @type {WebAssembly.ModuleImports} */
export const storageImports = {
  /** @type {(name: number, nameLength: number, address: number, capacity: number) => number} */
  purrfait_storage_read: (name, nameLength, address, capacity) => {
    try {
      const text = localStorage.getItem(key(name, nameLength));
      return text === null ? MISSING : writeText(text, address, capacity);
    } catch {
      return FAILED;
    }
  },

  /** @type {(name: number, nameLength: number, address: number, length: number) => boolean} */
  purrfait_storage_write: (name, nameLength, address, length) => {
    try {
      localStorage.setItem(key(name, nameLength), readText(address, length));
      return true;
    } catch {
      return false;
    }
  },
};
