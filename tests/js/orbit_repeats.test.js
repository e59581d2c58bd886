import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/page.js";

const { RepeatGuard } = await load("orbit/turn/repeats.js");

const [button, card] = [{}, {}];
const here = { x: 100, y: 100 };
const press = (move, point = here, control = button) => ({ point, control, move });

function pressed(move, point) {
  const guard = new RepeatGuard();
  assert.ok(guard.admit(press(move, point), 10_000));
  return guard;
}

test("a button that has changed its move ignores the second press, and takes a later one", () => {
  const guard = pressed("stop");
  assert.ok(guard.holds(button, "pass", 10_420));
  assert.ok(!guard.admit(press("pass", { x: 104, y: 97 }), 10_420));
  assert.ok(!guard.holds(button, "pass", 10_800));
  assert.ok(guard.admit(press("pass"), 10_800));
});

test("the same move can be repeated at any pace", () => {
  const guard = pressed("reveal");
  guard.decisionShown(10_005);
  assert.ok(!guard.holds(button, "reveal", 10_010));
  assert.ok(guard.admit(press("reveal"), 10_010));
});

test("a press elsewhere counts at once", () => {
  assert.ok(pressed("stop").admit(press(undefined, { x: 100, y: 20 }, card), 10_010));
});

test("a key does not reach the control that the focus was led to, until the player moves on", () => {
  const guard = pressed("stop", null);
  assert.ok(!guard.admit(press(undefined, null, card), 10_420));
  assert.ok(guard.release(10_430));
  assert.ok(guard.admit(press(undefined, null, card), 10_440));
});

test("a decision that comes late can be seen before a press counts", () => {
  const guard = pressed("reveal");
  guard.decisionShown(11_000);
  assert.ok(!guard.admit(press("repel"), 11_100));
  assert.ok(guard.admit(press("repel"), 11_400));
});

test("a decision long after the last press is not held up", () => {
  const guard = pressed("pass");
  guard.decisionShown(20_000);
  assert.ok(guard.admit(press("reveal"), 20_001));
});
