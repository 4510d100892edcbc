// The page's own words, in the language that the game is set to. After adding a character, run scripts/subset-font.

import { game, onStatusChange } from "./status.js";

const en = {
  title: "Purrfait",
  game: "Purrfait: flick cats into a parfait glass",
  tapForSound: "Tap for sound",
  suggestHomeScreen: "Keep your paws safe: add Purrfait to your Home Screen",
  suggestPaste: "Played before? Bring your paws over",
  dismiss: "No thanks",
  move: "Move progress",
  why: "Safari may forget your paws after a week away. On the Home Screen they are safe.",
  stepCopy: "Copy your progress in the browser",
  stepAdd: "Choose Share, then Add to Home Screen",
  stepPaste: "Open it there, and paste",
  copy: "Copy",
  paste: "Paste",
  code: "Or paste your code here",
  done: "Done",
  copied: "Copied! Paste it where you want your paws.",
  nothingToCopy: "There are no paws here to copy yet.",
  copyByHand: "The browser would not copy it. Copy all of the code in the box.",
  pasteByHand: "The browser would not paste it. Paste your code into the box.",
  added: "Your paws have arrived! Those you had here are kept too.",
  nothingNew: "Everything in that code is here already.",
  missing: "There is no code in that. Choose Copy where your paws are.",
  damaged: "That code is cut short or changed. Copy all of it again.",
  newer: "That code is from a newer Purrfait. Close the game, and open it online.",
  tooLong: "That is too much text. Paste only the code.",
};

/** @typedef {keyof typeof en} Phrase */

/**
 * Spaces mark where a line may break.
 * @type {Record<Phrase, string>}
 */
const ja = {
  title: "ねこパフェ",
  game: "ねこパフェ：ねこをはじいて、パフェのグラスに入れよう",
  tapForSound: "タップで音を出す",
  suggestHomeScreen: "ホーム画面に追加して 記録をまもろう",
  suggestPaste: "前に遊んだ記録を ひきつぐ",
  dismiss: "今はしない",
  move: "記録のひきつぎ",
  why: "Safariは 1週間あけると 記録を消すことが あります。 ホーム画面なら 安心です。",
  stepCopy: "ブラウザで 記録をコピー",
  stepAdd: "「共有」から 「ホーム画面に追加」",
  stepPaste: "ホーム画面から 開いてペースト",
  copy: "コピー",
  paste: "ペースト",
  code: "ここにペーストしてもOK",
  done: "とじる",
  copied: "コピーしました！ ひきつぎ先で ペーストしてください。",
  nothingToCopy: "ここには、 まだ記録がありません。",
  copyByHand: "コピーできませんでした。 わくの中のコードを 全部コピーしてください。",
  pasteByHand: "ペーストできませんでした。 わくの中に ペーストしてください。",
  added: "ひきつぎました！ ここの記録も、 そのままのこっています。",
  nothingNew: "このコードの記録は、 もう全部入っています。",
  missing: "コードが見つかりません。 記録のあるほうで 「コピー」してください。",
  damaged: "コードがこわれています。 もう一度、 全部コピーしてください。",
  newer: "新しいバージョンのコードです。 ネットにつないで、 開きなおしてください。",
  tooLong: "長すぎます。 コードだけをペーストしてください。",
};

export const TABLES = { en, ja };

/**
 * Shows a phrase in an element, and keeps it in the game's language.
 * @param {HTMLElement} element
 * @param {Phrase} phrase
 * @returns {void}
 */
export function say(element, phrase) {
  element.dataset.text = phrase;
  element.textContent = TABLES[game.language][phrase];
}

/** @returns {void} */
function translate() {
  /** @type {Record<string, string>} */
  const words = TABLES[game.language];
  document.documentElement.lang = game.language;
  document.title = words.title;
  for (const element of document.querySelectorAll("[data-text], [data-label]")) {
    const { text, label } = /** @type {HTMLElement} */ (element).dataset;
    if (text) element.textContent = words[text];
    if (label) element.setAttribute("aria-label", words[label]);
    if (label && element instanceof HTMLTextAreaElement) element.placeholder = words[label];
  }
}

/** @returns {void} */
export function followLanguage() {
  let shown = "";
  onStatusChange(() => {
    // A screen reader would repeat whatever is written again.
    if (shown !== game.language) translate();
    shown = game.language;
  });
}
