import assert from "node:assert/strict";
import { test } from "node:test";
import { Handover } from "../../../lobby/static/lobby/live/handover.js";

function setUp(context) {
  context.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  context.mock.method(performance, "now", () => Date.now());
  const ended = context.mock.fn();
  return { handover: new Handover(ended), ended, pass: (ms) => context.mock.timers.tick(ms) };
}

test("no press counts for a moment when the turn passes, but not within a turn", (context) => {
  const { handover, ended, pass } = setUp(context);
  handover.follow(0, false);
  pass(899);
  assert.ok(handover.isHolding);
  pass(1);
  assert.equal(ended.mock.callCount(), 1);
  for (const seat of [0, null, 0]) handover.follow(seat, false);
  handover.notePress();
  assert.ok(!handover.isHolding);
  handover.follow(1, false);
  assert.ok(handover.isHolding);
});

test("a run of taps never reaches the next person's turn", (context) => {
  const { handover, pass } = setUp(context);
  handover.follow(1, false);
  for (let tap = 0; tap < 20; tap++) {
    pass(300);
    assert.ok(handover.isHolding);
    handover.notePress();
  }
  pass(400);
  assert.ok(!handover.isHolding);
});
