// The fingers that are down, and the true time of each one's samples.
// With two down, WebKit may stamp an event with the time of the one that rests, and a flick then seems to take no time.

/** @typedef {{ clientX: number, clientY: number, timeStamp: number }} Sample */

export class Fingers {
  /** @type {Map<number, { lastStamp: number, hasStoodStill: boolean }>} */
  #down = new Map();
  #now;

  /** @param {() => number} now On the clock of the stamps. */
  constructor(now) {
    this.#now = now;
  }

  /**
   * Counts the finger as down, and returns the samples of its event with times that can be trusted.
   * @param {number} id
   * @param {Sample[]} samples
   * @returns {Sample[]}
   */
  time(id, samples) {
    const { clientX, clientY, timeStamp } = samples[samples.length - 1];
    // For the rest of the stroke, since the clock runs a little ahead of good stamps and mixing them would jolt it.
    const hasStoodStill = this.#down.get(id)?.hasStoodStill || this.#standsStill(id, timeStamp);
    this.#down.set(id, { lastStamp: timeStamp, hasStoodStill });
    // The clock cannot tell when the earlier samples of one event were taken.
    return hasStoodStill ? [{ clientX, clientY, timeStamp: this.#now() }] : samples;
  }

  /**
   * @param {number} id
   * @returns {boolean}
   */
  isDown(id) {
    return this.#down.has(id);
  }

  /**
   * @param {number} id
   * @returns {void}
   */
  lift(id) {
    this.#down.delete(id);
  }

  /** @returns {void} */
  liftAll() {
    this.#down.clear();
  }

  /**
   * @param {number} id
   * @param {number} stamp
   * @returns {boolean}
   */
  #standsStill(id, stamp) {
    const finger = this.#down.get(id);
    if (finger) return this.#down.size > 1 && stamp <= finger.lastStamp;
    return [...this.#down.values()].some((other) => stamp <= other.lastStamp);
  }
}
