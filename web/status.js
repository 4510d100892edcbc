// What the game says of itself after each frame.

/** In the order of `Showing` in src/app/web_page.rs. */
const SHOWING = /** @type {const} */ (["game", "menu", "settings", "card"]);

/** @type {{ showing?: (typeof SHOWING)[number], language: "en" | "ja", hasProgress: boolean }} */
export const game = { language: "en", hasProgress: false };

/** @type {(() => void)[]} */
const listeners = [];

/**
 * The listener runs inside a frame, so it must not call the game.
 * @param {() => void} listener
 * @returns {void}
 */
export function onStatusChange(listener) {
  listeners.push(listener);
}

/** @type {WebAssembly.ModuleImports} */
export const statusImports = {
  /** @type {(showing: number, isJapanese: number, hasProgress: number) => void} */
  purrfait_status: (showing, isJapanese, hasProgress) => {
    const before = JSON.stringify(game);
    game.showing = SHOWING[showing];
    game.language = isJapanese ? "ja" : "en";
    game.hasProgress = hasProgress !== 0;
    if (JSON.stringify(game) !== before) listeners.forEach((listener) => listener());
  },
};
