// Lifts the splash when the game draws, and offers to reload when it has stopped: the Home Screen has no such button.
// `make web` copies this file into the page, so it imports nothing. The block keeps its names from gl.js.

{
  /** In milliseconds: how long a game that has met an error gets to draw again, and a new one to draw at all. */
  const GRACE = 2000;
  const SLOWEST_START = 30000;

  const ids = ["running", "splash", "failure", "reload", "glcanvas", "words"];
  const [running, splash, failure, reload, game, words] = ids.map(
    (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
  );
  /** @type {number[]} */
  const alarms = [];

  /** @type {() => void} */
  const offerReload = () => {
    splash.hidden = failure.hidden = false;
    running.toggleAttribute("inert", true);
    reload.focus();
  };

  /** @type {(milliseconds: number) => void} */
  const expectFrameWithin = (milliseconds) => void alarms.push(setTimeout(offerReload, milliseconds));

  /** @type {() => void} */
  const standDown = () => {
    alarms.splice(0).forEach((alarm) => clearTimeout(alarm));
    if (splash.hidden) return;
    splash.hidden = failure.hidden = true;
    running.toggleAttribute("inert", false);
    game.focus();
  };

  /** @type {(event: Event) => void} */
  const suspectFailure = ({ target }) => {
    if (!(target instanceof HTMLImageElement)) expectFrameWithin(GRACE);
  };

  /** @type {() => void} */
  const speakBrowsersLanguage = () => {
    /** @type {Record<string, Record<string, string>>} */
    const tables = JSON.parse(words.textContent);
    const wanted = `${navigator.language.toLowerCase()}-`;
    const fitting = Object.keys(tables).filter((tag) => wanted.startsWith(`${tag.toLowerCase()}-`));
    const [tag = "en"] = fitting.sort((a, b) => b.length - a.length);
    document.documentElement.lang = tag;
    document.title = tables[tag].title;
    for (const holder of failure.querySelectorAll("[data-text]")) {
      holder.textContent = tables[tag][holder.getAttribute("data-text") ?? ""];
    }
  };

  // Until the game says which language it is set to, which it may never do.
  speakBrowsersLanguage();
  expectFrameWithin(SLOWEST_START);
  for (const trouble of ["error", "unhandledrejection", "webglcontextlost"]) {
    // Captured, because a script that does not load and a lost context send events that do not bubble.
    window.addEventListener(trouble, suspectFailure, { capture: true });
  }
  window.addEventListener("gamedrawn", standDown);
  splash.addEventListener("click", () => {
    if (!failure.hidden) location.reload();
  });
}
