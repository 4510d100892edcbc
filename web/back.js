// Makes the browser's Back close a card. The history has one entry for each open card and no more, so with none
// open, Back leaves the page.

import { closeCarryOver, isCarryOverOpen, onCarryOverToggle } from "./carry-over.js";
import { Kind, send } from "./input-queue.js";
import { game, onStatusChange } from "./status.js";

/** Whether we are going back ourselves, past the entries of cards that were closed some other way. */
let isRewinding = false;

/** @returns {number} */
function openCards() {
  return game.cards + Number(isCarryOverOpen());
}

/** @returns {number} */
function entries() {
  return history.state?.cards ?? 0;
}

/** @returns {void} */
function matchHistory() {
  if (isRewinding) return;
  for (let cards = entries() + 1; cards <= openCards(); cards++) history.pushState({ cards }, "");
  isRewinding = entries() > openCards();
  if (isRewinding) history.go(openCards() - entries());
}

/** @returns {void} */
function followHistory() {
  const isPlayersBack = !isRewinding && entries() < openCards();
  isRewinding = false;
  if (!isPlayersBack) matchHistory();
  else if (isCarryOverOpen()) closeCarryOver();
  else send(Kind.back);
}

/** @returns {void} */
export function closeCardsOnBack() {
  // After the frame, because Safari throws at a page that changes its history too often.
  onStatusChange(() => queueMicrotask(matchHistory));
  onCarryOverToggle(matchHistory);
  window.addEventListener("popstate", followHistory);
}
