import assert from "node:assert/strict";
import { test } from "node:test";
import { fire, freshPage, load, settle } from "./browser.js";

const { ScreenLock } = await load("lobby/live/wake-lock.js");

/** Like WebKit: the first lock is granted only inside a gesture. */
function webKit(t) {
  freshPage(t);
  const state = { asked: 0, held: 0, isAllowed: false };
  async function request() {
    state.asked++;
    if (!state.isAllowed) throw new Error("NotAllowedError");
    state.held++;
    return { addEventListener() {}, release: () => state.held-- };
  }
  Object.defineProperty(globalThis, "navigator", {
    value: { wakeLock: { request } },
    configurable: true,
  });
  async function tap() {
    state.isAllowed = true;
    fire("click");
    await settle();
  }
  return { state, tap, lock: new ScreenLock() };
}

test("a refused lock is asked for again at the next tap, and not before", async (t) => {
  const { state, tap, lock } = webKit(t);
  for (let ticks = 0; ticks < 3; ticks++) await settle(lock.want(true));
  assert.deepEqual([state.asked, state.held], [1, 0]);
  await tap();
  await tap();
  assert.deepEqual([state.asked, state.held], [2, 1]);
});

test("the lock is held only while it is wanted and the tab is shown", async (t) => {
  const { state, tap, lock } = webKit(t);
  await tap();
  assert.equal(state.asked, 0);
  lock.want(true);
  for (const hidden of [true, false]) {
    document.hidden = hidden;
    fire("visibilitychange");
    await settle();
    assert.equal(state.held, hidden ? 0 : 1);
  }
  await settle(lock.want(false));
  assert.equal(state.held, 0);
});
