import assert from "node:assert/strict";
import test from "node:test";
import { load } from "./support/page.js";

const { freePlace, overlaps } = await load("lobby/frame/placement.js");

const box = (x, y, width, height) => ({ x, y, width, height });
const SIZE = { width: 200, height: 100 };
const scene = (parts) => ({
  screen: box(0, 0, 800, 400),
  near: box(380, 200, 40, 40),
  needed: [],
  useful: [],
  ...parts,
});

test("with nothing in the way, the box stands centred above what it explains", () => {
  assert.deepEqual(freePlace(SIZE, scene({})), box(300, 92, 200, 100));
});

test("a useful thing stays in view where another side is free", () => {
  const useful = [box(380, 100, 40, 40)];
  assert.ok(!overlaps(freePlace(SIZE, scene({ useful })), useful[0]));
});

test("the only gap between needed things is found, however far it is", () => {
  const needed = [box(0, 0, 590, 400), box(590, 110, 210, 290)];
  const place = freePlace(SIZE, scene({ needed }));
  assert.deepEqual(place, box(598, 2, 200, 100));
});

test("there is no place where all would hide something needed, or the screen is too small", () => {
  assert.equal(freePlace(SIZE, scene({ needed: [box(150, 50, 500, 300)] })), null);
  assert.equal(freePlace({ width: 801, height: 10 }, scene({})), null);
});
