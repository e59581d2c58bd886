import assert from "node:assert/strict";
import test from "node:test";
import { load } from "./support/page.js";

const { Labels } = await load("lobby/replay/labels.js");

test("where a turn is one move, a finding leads to the table before that move", () => {
  const labels = new Labels(71, null);
  assert.equal(labels.decision(53), "Move 54");
  assert.equal(labels.counter(53, true), "Before move 54");
  assert.equal(labels.counter(54, false), "Move 54 of 71");
});

test("where a turn takes several moves, turns are counted and moves are its steps", () => {
  const labels = new Labels(6, [1, 1, 1, 2, 2, 2, 2]);
  assert.equal(labels.counter(0, false), "Turn 1 of 2, step 1");
  assert.equal(labels.decision(4), "Turn 2, step 2");
  assert.equal(labels.counter(4, true), "Turn 2 of 2, step 2");
  assert.equal(labels.better(4, "Stop."), "Better in turn 2: Stop.");
});
