import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./browser.js";

const { Countdown, readingAt } = await load("lobby/live/countdown.js");
const { calibrate, hearTime, serverNow } = await load("lobby/live/time.js");

/** A minute and its grace, which start so many seconds after the time 0. */
function tableAt(seconds, more) {
  const starts = 1000 * seconds;
  return { seq: 1, clock: { starts, ends: starts + 60_000, grace_ends: starts + 70_000 }, ...more };
}

function running() {
  const countdown = new Countdown();
  countdown.setStanding(false, 0);
  return { countdown, left: (table, seconds) => countdown.read(table, 1000 * seconds).seconds };
}

test("a clock waits, runs, runs low, and counts its grace down to 1", () => {
  const readings = [-3, 0.5, 50, 60, 69.5, 70, 500].map((seconds) => {
    const reading = readingAt(tableAt(0).clock, 1000 * seconds);
    return `${reading.phase} ${reading.seconds}`;
  });
  const grace = ["grace 10", "grace 1", "grace 1", "grace 1"];
  assert.deepEqual(readings, ["waiting 60", "running 60", "low 10", ...grace]);
});

test("it runs on for five seconds after the last message, and then stands", () => {
  const { countdown, left } = running();
  countdown.hear(20_000);
  assert.deepEqual([left(tableAt(0), 24), left(tableAt(0), 100)], [36, 35]);
});

test("it stands while the site is down, whatever else is heard", () => {
  const { countdown, left } = running();
  countdown.setStanding(true, 2000);
  countdown.hear(50_000);
  assert.equal(left(tableAt(0), 50), 58);
});

test("after an outage it waits for the seconds that were given back, and then runs on", () => {
  const { countdown, left } = running();
  assert.equal(left(tableAt(0), 100), 55);
  countdown.setStanding(true, 9000);
  countdown.hearTable(100_000);
  countdown.setStanding(false, 100_000);
  countdown.hear(104_000);
  const shown = [100, 104, 107].map((seconds) => left(tableAt(100), seconds));
  assert.deepEqual(shown, [55, 55, 53]);
});

test("a player who was cut off alone sees the time that has passed", () => {
  const { countdown, left } = running();
  countdown.setStanding(true, 9000);
  countdown.setStanding(false, 40_000);
  assert.equal(left(tableAt(0), 40), 20);
});

test("the next decision has its whole time, and a pause stops it", () => {
  const { left } = running();
  assert.equal(left(tableAt(0), 4), 56);
  assert.equal(left(tableAt(4, { seq: 2 }), 4), 60);
  assert.equal(left(tableAt(4, { seq: 2, stopped: { at: 14_000 } }), 500), 50);
});

test("the server's time is set by a round trip, and a late message does not turn it back", (t) => {
  t.mock.method(performance, "now", () => 1200);
  calibrate(1000, 50_000);
  assert.equal(serverNow(), 50_100);
  assert.deepEqual([hearTime(49_000), hearTime(48_000), serverNow()], [false, true, 50_100]);
  hearTime(51_000);
  assert.equal(serverNow(), 51_000);
});
