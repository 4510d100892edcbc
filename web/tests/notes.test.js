// What the page lays over the game: when it comes, and that it fits. Run `make test-web`.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { TABLES } from "../words.js";
import { IPHONE, ONE_PAW, Phone, launchBrowser } from "./phone.js";

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const SCREENS = [
  { width: 375, height: 553, ...NO_INSETS },
  { width: 667, height: 331, ...NO_INSETS },
  { width: 852, height: 393, top: 0, right: 59, bottom: 21, left: 59 },
  IPHONE,
];

const browser = await launchBrowser();
after(() => browser.close());

/**
 * Where the game has no control. src/app/tests/web_page.rs holds it to that.
 * @param {string} showing
 * @param {Box} safe
 * @returns {Box}
 */
function roomForNotes(showing, safe) {
  if (safe.right - safe.left > safe.bottom - safe.top) return { ...safe, left: safe.right - 230 };
  if (showing === "game") return { ...safe, left: (safe.left + safe.right) / 2 - 110 };
  return { ...safe, bottom: safe.top + (showing === "settings" ? 64 : 140) };
}

/**
 * Runs in the page.
 * @param {Element} element
 * @returns {Box & { smallestTarget: number, overflows: boolean }}
 */
function measure(element) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const parts = [element, ...element.querySelectorAll("*")].filter((part) => part.checkVisibility());
  const targets = parts.filter((part) => part.matches("button, textarea")).map((part) => part.getBoundingClientRect());
  const smallestTarget = Math.min(...targets.flatMap(({ width, height }) => [width, height]));
  const overflows = parts.some((part) => part.scrollWidth > part.clientWidth + 1 && part.clientWidth > 0);
  return { left, top, right, bottom, smallestTarget, overflows };
}

/**
 * On every screen, it has targets of 44 points and lies in the safe area, clear of the controls of what is `showing`.
 * @param {Phone} phone
 * @param {string} selector
 * @param {string} [showing]
 * @returns {Promise<void>}
 */
async function assertFits(phone, selector, showing) {
  await phone.find(selector);
  for (const screen of SCREENS) {
    await phone.setScreen(screen);
    const { width, height, top, right, bottom, left } = screen;
    const safe = { left, top, right: width - right, bottom: height - bottom };
    const room = showing ? roomForNotes(showing, safe) : safe;
    const box = await phone.page.$eval(selector, measure);
    const where = `${selector} on ${width}x${height}: ${JSON.stringify(box)}`;
    assert.ok(box.left >= room.left && box.right <= room.right, where);
    assert.ok(box.top >= room.top && box.bottom <= room.bottom, where);
    assert.ok(box.smallestTarget >= 44 && !box.overflows, where);
  }
}

for (const language of /** @type {const} */ (["en", "ja"])) {
  test(`every note and card fits every screen and has a name, in ${language}`, async (t) => {
    const words = TABLES[language];
    const phone = await Phone.unbox(browser, t, { language, onHomeScreen: true });
    /** @type {(name: string, role?: string) => Promise<unknown>} */
    const findSpoken = (name, role = "button") => phone.find(`::-p-aria([name="${name}"][role="${role}"])`);
    await phone.visit();
    for (const name of [words.tapForSound, words.suggestPaste, words.dismiss, words.move]) await findSpoken(name);
    await assertFits(phone, "#sound-invitation", "game");
    await assertFits(phone, "#suggestion", "game");

    await phone.tap("#suggestion-text");
    await findSpoken(words.move, "dialog");
    await findSpoken(words.code, "textbox");
    await phone.page.$eval("#outcome", (outcome, longest) => (outcome.textContent = longest), words.newer);
    await assertFits(phone, "#carry-over .card");
    await phone.page.close();

    const tab = await Phone.unbox(browser, t, { language, progress: ONE_PAW });
    await tab.visit();
    await tab.press("Escape");
    await assertFits(tab, "#move-progress", "settings");
    await tab.press("Escape", "Enter", "Escape");
    await assertFits(tab, "#suggestion", "card");
    await tab.loseGraphics();
    await assertFits(tab, "#failure");
  });
}

test("the Home Screen is suggested once, on the first served card, and stays in the settings", async (t) => {
  const phone = await Phone.unbox(browser, t);
  await phone.page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  await phone.visit();
  assert.deepEqual([await phone.shows("#suggestion"), await phone.shows("#move-progress")], [false, false]);

  await phone.flick();
  await phone.find("#suggestion");
  assert.equal(await phone.text("#suggestion-text"), TABLES.en.suggestHomeScreen);
  assert.equal(await phone.page.$eval("#suggestion", (note) => getComputedStyle(note).animationName), "none");
  await phone.tap("#dismiss");
  await phone.page.waitForSelector("#suggestion[hidden]");

  await phone.visit();
  await phone.press("Enter", "Escape");
  assert.ok(await phone.page.$("[data-showing=card] #suggestion[hidden]"));
  await phone.press("ArrowDown", "ArrowDown", "ArrowDown", "Enter");
  assert.ok(await phone.shows("#move-progress"));
  assert.deepEqual(phone.complaints, []);
});
