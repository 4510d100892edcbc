// The card that moves progress by copy and paste: a browser's tab and the Home Screen app share no storage.

import { element } from "./page.js";
import { takeCode, writeCode } from "./progress-code.js";
import { game } from "./status.js";
import { say } from "./words.js";

const GOOD_NEWS = ["copied", "added", "nothing_new"];

const card = element("carry-over");
const outcome = element("outcome");
/** For where the page may not use the clipboard: over plain HTTP, or when the player says no. */
const box = /** @type {HTMLTextAreaElement} */ (element("code"));

/**
 * @param {string} phrase
 * @returns {void}
 */
function report(phrase) {
  say(outcome, phrase);
  outcome.classList.toggle("good", GOOD_NEWS.includes(phrase));
}

/**
 * @param {boolean} isOpen
 * @returns {void}
 */
function setOpen(isOpen) {
  box.value = outcome.textContent = outcome.dataset.text = "";
  card.hidden = !isOpen;
  // Not a <dialog>, which came only with iOS 15.4.
  element("play").toggleAttribute("inert", isOpen);
  (isOpen ? element("carry-over-title") : canvas).focus();
  card.dispatchEvent(new Event("toggle"));
}

/** @returns {boolean} */
export function isCarryOverOpen() {
  return !card.hidden;
}

/** @returns {void} */
export function closeCarryOver() {
  setOpen(false);
}

/**
 * @param {() => void} listener
 * @returns {void}
 */
export function onCarryOverToggle(listener) {
  card.addEventListener("toggle", listener);
}

/** @returns {Promise<void>} */
async function copy() {
  // An empty code would push the one they came to paste off the clipboard.
  if (!game.hasProgress) return report("nothing_to_copy");
  box.value = writeCode();
  try {
    await navigator.clipboard.writeText(box.value);
    report("copied");
  } catch {
    box.focus();
    box.select();
    report(document.execCommand("copy") ? "copied" : "copy_by_hand");
  }
}

/** @returns {Promise<void>} */
async function paste() {
  box.value = "";
  const pasted = await navigator.clipboard?.readText?.().catch(() => undefined);
  if (pasted !== undefined) return report(takeCode(pasted));
  box.focus();
  report("paste_by_hand");
}

/** @returns {void} */
export function offerCarryOver() {
  for (const button of document.querySelectorAll(".opens-carry-over")) {
    button.addEventListener("click", () => setOpen(true));
  }
  element("done").addEventListener("click", closeCarryOver);
  window.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && isCarryOverOpen()) closeCarryOver();
  });

  // On a click, since browsers lend the clipboard only as a finger lifts.
  element("copy").addEventListener("click", copy);
  element("paste").addEventListener("click", paste);
  box.addEventListener("paste", (event) => {
    // Or it could land in the middle of the code that is there.
    event.preventDefault();
    box.value = "";
    report(takeCode(event.clipboardData?.getData("text/plain") ?? ""));
  });
  // Dropped text comes this way, and so does the clipboard of some keyboards.
  box.addEventListener("input", () => report(takeCode(box.value)));
}
