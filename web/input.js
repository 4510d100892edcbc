// Queues timed pointer events and the page's life cycle, in the order they happened. Keys go through miniquad.

import { Fingers } from "./fingers.js";
import { writeNumbers } from "./memory.js";
import { element, reducedMotion } from "./page.js";

/** src/platform/web/mod.rs reads these numbers. */
const Kind = { down: 0, move: 1, up: 2, cancel: 3, suspend: 4, resume: 5, settings: 6 };

/**
 * @param {() => void} wake Asks for a frame.
 * @returns {WebAssembly.ModuleImports}
 */
export function inputImports(wake) {
  /** @type {number[][]} */
  const queue = [];
  const fingers = new Fingers(() => performance.now());

  /** @type {(kind: number, finger: number, samples: import("./fingers.js").Sample[]) => void} */
  const record = (kind, finger, samples) => {
    for (const { clientX, clientY, timeStamp } of fingers.time(finger, samples)) {
      queue.push([kind, finger, clientX, clientY, timeStamp / 1000]);
    }
    wake();
  };

  /** @type {(kind: number) => (event: PointerEvent) => void} */
  const endAs = (kind) => (event) => {
    if (!fingers.isDown(event.pointerId)) return;
    record(kind, event.pointerId, [event]);
    fingers.lift(event.pointerId);
  };

  // The notes are in here too, so a flick that starts on one still throws.
  const play = element("play");
  play.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    // So that a mouse that leaves the page is still followed.
    if (event.target === canvas) canvas.setPointerCapture(event.pointerId);
    record(Kind.down, event.pointerId, [event]);
  });
  window.addEventListener("pointermove", (event) => {
    if (!fingers.isDown(event.pointerId)) return;
    // Older Safari and pages without HTTPS have no coalesced events.
    const coalesced = event.getCoalescedEvents?.() ?? [];
    record(Kind.move, event.pointerId, coalesced.length > 0 ? coalesced : [event]);
  });
  window.addEventListener("pointerup", endAs(Kind.up));
  window.addEventListener("pointercancel", endAs(Kind.cancel));
  canvas.addEventListener("lostpointercapture", endAs(Kind.cancel));
  play.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("keydown", wake);
  canvas.addEventListener("keyup", wake);

  let active = true;
  /** @type {(nowActive: boolean) => void} */
  const setActive = (nowActive) => {
    if (active === nowActive) return;
    active = nowActive;
    fingers.liftAll();
    queue.push([active ? Kind.resume : Kind.suspend, 0, 0, 0, 0]);
    // A hidden page gets no more frames, and the game must still save and fall silent.
    globalThis.wasm_exports?.frame();
  };
  // A card of the page makes the game behind it inert.
  const followPage = () => setActive(!document.hidden && !canvas.closest("[inert]"));
  new MutationObserver(followPage).observe(document.body, { subtree: true, attributeFilter: ["inert"] });
  document.addEventListener("visibilitychange", followPage);
  window.addEventListener("pagehide", () => setActive(false));
  window.addEventListener("pageshow", followPage);
  window.addEventListener("blur", () => setActive(false));
  window.addEventListener("focus", followPage);
  // A touch need not bring the focus back.
  window.addEventListener("pointerdown", followPage, { capture: true });

  const settingsChanged = () => queue.push([Kind.settings, 0, 0, 0, 0]);
  reducedMotion.addEventListener("change", settingsChanged);
  window.addEventListener("languagechange", settingsChanged);

  return {
    /** @type {(address: number) => boolean} */
    purrfait_next_input: (address) => {
      const input = queue.shift();
      if (input) writeNumbers(input, address);
      return input !== undefined;
    },
  };
}
