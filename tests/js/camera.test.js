import assert from "node:assert/strict";
import test from "node:test";
import { load } from "./support/page.js";

globalThis.cancelAnimationFrame = () => {};
const { Camera } = await load("borgo/board/camera.js");

const camera = (width, height) => Object.assign(new Camera(() => {}), { width, height });

function shows(view, { x, y }) {
  const [from, to] = [view.toScreen({ x, y }), view.toScreen({ x: x + 1, y: y + 1 })];
  return from.x >= 0 && from.y >= 0 && to.x <= view.width && to.y <= view.height;
}

test("the overview shows a free cell all round, also on a stage that has made room", () => {
  for (const view of [camera(1140, 720), camera(390, 300), camera(612, 290)]) {
    view.go(
      view.overview([
        { x: -3, y: -2 },
        { x: 5, y: 4 },
      ]),
    );
    assert.ok(shows(view, { x: -4, y: -3 }) && shows(view, { x: 6, y: 5 }));
  }
});

test("the camera pans to a cell that is out of view, and stays for one that is in view", () => {
  const view = camera(600, 400);
  assert.deepEqual(view.including({ x: 0, y: 0 }, 20), view.aim);
  view.go(view.including({ x: 9, y: -7 }, 20));
  assert.ok(shows(view, { x: 9, y: -7 }));
});

test("a pinch keeps the point between the fingers under them", () => {
  const view = camera(600, 400);
  const held = view.toWorld({ x: 100, y: 100 });
  view.carry({ x: 100, y: 100 }, { x: 250, y: 175 }, 2);
  const { x, y } = view.toScreen(held);
  assert.deepEqual([Math.round(x), Math.round(y), view.size], [250, 175, 300]);
});
