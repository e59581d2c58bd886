import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./browser.js";

const { LowWarnings, readBank } = await load("lobby/live/bank-reading.js");
const { readingAt } = await load("lobby/live/countdown.js");

const table = { bank: { minutes: 3, increment: 0 }, banks: [40_000, 89_200, null], to_move: 0 };
const clock = { starts: 0, ends: 40_000, grace_ends: 40_000 };

test("the mover's bank waits, runs, is low from 30 seconds, and ends at 0 with no grace", () => {
  const readings = [-2, 5, 10, 39.5, 40, 500].map((seconds) => {
    const bank = readBank(table, 0, readingAt(clock, 1000 * seconds));
    return `${bank.seconds}${bank.isRunning ? " running" : ""}${bank.isLow ? " low" : ""}`;
  });
  const low = ["30 running low", "1 running low", "0 running low", "0 running low"];
  assert.deepEqual(readings, ["40", "35 running", ...low]);
});

test("another seat's bank stands, and a computer has none", () => {
  const countdown = readingAt(clock, 5000);
  const standing = { seconds: 90, share: 0.5, isRunning: false, isLow: false };
  assert.deepEqual(readBank(table, 1, countdown), standing);
  assert.equal(readBank(table, 2, countdown), null);
});

test("a warning is given once, and again only after the bank has clearly recovered", () => {
  const warnings = new LowWarnings();
  const readings = [31, 30, 29, 39, 30, 10, 9, 19, 10, 46, 30];
  assert.deepEqual(
    readings.flatMap((seconds, step) => (warnings.isDue(seconds) ? step : [])),
    [1, 5, 10],
  );
});
