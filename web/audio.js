// Carries the game's sound requests to a speaker, which it opens on a tap and replaces when it breaks.

import { Speaker } from "./speaker.js";
import { game } from "./status.js";

/** @typedef {import("./synthesiser.js").SoundRequest} SoundRequest */

/** The kind of request that switches the music, which unlike an effect is still wanted later. */
const MUSIC = 0;
/** In milliseconds. */
const CHECK_EVERY = 500;

/**
 * @param {WebAssembly.Module} module
 * @param {(isNeeded: boolean) => void} inviteTap Told whether sound is wanted and waits for a tap.
 * @returns {WebAssembly.ModuleImports}
 */
export function audioImports(module, inviteTap) {
  /** @type {Speaker | undefined} */
  let speaker;
  /** @type {SoundRequest} */
  let music = [MUSIC, 0, 0, 0];
  let awake = false;

  /**
   * Browsers let sound start only from a gesture, and Safari does not count a flick as one.
   * @returns {void}
   */
  function startFromGesture() {
    // This may be the tap that turns the sound on, and by the next frame the gesture is over.
    if (!awake && game.showing === "settings") wasm_exports.frame();
    if (!awake) return;
    if (!speaker || speaker.isBroken) {
      speaker?.close();
      speaker = new Speaker(module, () => speaker?.send(music));
    }
    if (!speaker.isRunning) speaker.resume();
  }

  // A screen reader sends only the click.
  for (const gesture of ["pointerup", "touchend", "click", "keydown"]) {
    window.addEventListener(gesture, startFromGesture);
  }

  setInterval(() => {
    if (awake) speaker?.checkClock();
    inviteTap(awake && (speaker?.isSilent ?? true));
  }, CHECK_EVERY);

  return {
    /** @param {SoundRequest} request */
    purrfait_audio_send(...request) {
      if (request[0] === MUSIC) music = request;
      // Effects held back by a stopped context would all sound at once when it starts.
      if (request[0] === MUSIC || speaker?.isRunning) speaker?.send(request);
    },
    /** @param {number} wanted */
    purrfait_audio_set_awake(wanted) {
      awake = wanted !== 0;
      if (awake) speaker?.resume();
      else speaker?.suspend();
    },
  };
}
