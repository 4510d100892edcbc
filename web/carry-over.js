// The card that moves progress by copy and paste: a browser's tab and the Home Screen app share no storage.

import { element } from "./page.js";
import { takeCode, writeCode } from "./progress-code.js";
import { game } from "./status.js";
import { say } from "./words.js";

/** @typedef {import("./words.js").Phrase} Phrase */

/** @type {Phrase[]} */
const GOOD_NEWS = ["copied", "added", "nothingNew"];

const card = element("carry-over");
const outcome = element("outcome");
/** For where the page may not use the clipboard: over plain HTTP, or when the player says no. */
const box = /** @type {HTMLTextAreaElement} */ (element("code"));

/**
 * @param {Phrase} phrase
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
}

/** @returns {Promise<void>} */
async function copy() {
  // An empty code would push the one they came to paste off the clipboard.
  if (!game.hasProgress) return report("nothingToCopy");
  box.value = writeCode();
  try {
    await navigator.clipboard.writeText(box.value);
    report("copied");
  } catch {
    box.focus();
    box.select();
    report(document.execCommand("copy") ? "copied" : "copyByHand");
  }
}

/** @returns {Promise<void>} */
async function paste() {
  box.value = "";
  const pasted = await navigator.clipboard?.readText?.().catch(() => undefined);
  if (pasted !== undefined) return report(takeCode(pasted));
  box.focus();
  report("pasteByHand");
}

/** @returns {void} */
export function offerCarryOver() {
  for (const button of document.querySelectorAll(".opens-carry-over")) {
    button.addEventListener("click", () => setOpen(true));
  }
  element("done").addEventListener("click", () => setOpen(false));
  window.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !card.hidden) setOpen(false);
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
