import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../support/page.js";

const { DoubleClicks } = await load("borgo/turn/double-click.js");

function afterLay(...later) {
  const clicks = new DoubleClicks();
  const first = { x: 10, y: 10, at: 0, count: 1, control: "lay" };
  clicks.begin(first);
  return later.map((click) => clicks.isStray({ ...first, control: "skip", ...click }, 4));
}

test("a quick second click on what has just appeared is stray, and a third is not", () => {
  assert.deepEqual(afterLay({ at: 420 }, { at: 480 }), [true, false]);
});

test("a slow double click is known by the browser's count", () => {
  assert.deepEqual(afterLay({ at: 800, count: 2 }), [true]);
});

test("a click is meant if it comes later, elsewhere, or on the same control", () => {
  for (const click of [{ at: 600 }, { at: 100, x: 30 }, { at: 100, count: 2, control: "lay" }])
    assert.deepEqual(afterLay(click), [false]);
});
