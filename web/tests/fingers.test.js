// The times that the game is given for touches. Run `make test-web`.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Fingers } from "../fingers.js";

const [THUMB, FINGER] = [1, 2];

/**
 * @param {[finger: number, now: number, ...stamps: number[]][]} events
 * @returns {number[][]} The times of each event's samples.
 */
function times(events) {
  let clock = 0;
  const fingers = new Fingers(() => clock);
  return events.map(([finger, now, ...stamps]) => {
    clock = now;
    const samples = stamps.map((timeStamp) => ({ clientX: 0, clientY: 0, timeStamp }));
    return fingers.time(finger, samples).map(({ timeStamp }) => timeStamp);
  });
}

test("one finger keeps its stamps, even when a lift repeats the last", () => {
  assert.deepEqual(times([[FINGER, 90, 10], [FINGER, 91, 14, 18], [FINGER, 92, 18]]), [[10], [14, 18], [18]]);
});

test("two fingers keep stamps that go forward, even when they share one", () => {
  const given = times([[THUMB, 90, 10], [FINGER, 91, 20], [THUMB, 92, 28], [FINGER, 93, 24, 28]]);
  assert.deepEqual(given, [[10], [20], [28], [24, 28]]);
});

test("a finger that carries the resting thumb's stamp is timed by the clock, to the end of its stroke", () => {
  const given = times([[THUMB, 11, 10], [FINGER, 500, 10], [FINGER, 516, 10, 10], [FINGER, 532, 525]]);
  assert.deepEqual(given, [[10], [500], [516], [532]]);
});

test("so is one whose stamps stand still only once it is down", () => {
  const given = times([[THUMB, 11, 10], [FINGER, 502, 500], [FINGER, 516, 10], [FINGER, 532, 10]]);
  assert.deepEqual(given, [[10], [500], [516], [532]]);
});

test("the next stroke is trusted again", () => {
  const fingers = new Fingers(() => 99);
  const at = (/** @type {number} */ timeStamp) => [{ clientX: 3, clientY: 4, timeStamp }];
  fingers.time(THUMB, at(10));
  assert.deepEqual(fingers.time(FINGER, at(10)), at(99));
  fingers.lift(FINGER);
  assert.deepEqual(fingers.time(FINGER, at(20)), at(20));
});
