import assert from "node:assert/strict";
import { test } from "node:test";
import { fire, freshPage, load } from "./browser.js";

const { Queue } = await load("lobby/live/queue.js");
const { wait } = await load("lobby/frame/tempo.js");
const { serverNow } = await load("lobby/live/time.js");

/** A queue at a running table, whose viewer takes a second for a move. */
function showing(t) {
  const pass = freshPage(t);
  const shown = [];
  const seqs = ({ rows }) => rows.map(({ seq }) => seq).join();
  const queue = new Queue({
    animate: (batch) => shown.push(`animate ${seqs(batch)}`) && wait(1000),
    jump: (batch) => shown.push(`jump ${seqs(batch)}`),
    onDone: () => shown.push("done"),
  });
  const push = (numbers, { cause = "person", clock = null } = {}) => {
    const rows = numbers.map((seq) => ({ seq, cause, events: [{}] }));
    queue.push({ rows, table: { view: {}, clock } });
  };
  push([1]);
  assert.deepEqual(shown.splice(0), ["jump 1"]);
  return { push, shown, pass };
}

test("moves are shown one after another, and a computer's after a pause", async (t) => {
  const { push, shown, pass } = showing(t);
  push([2]);
  push([3], { cause: "computer" });
  await pass(1500);
  assert.deepEqual(shown, ["animate 2"]);
  await pass(1200);
  assert.deepEqual(shown, ["animate 2", "animate 3", "done"]);
});

test("moves that were missed together are not animated", async (t) => {
  const { push, shown, pass } = showing(t);
  push([2, 3]);
  await pass(100);
  assert.deepEqual(shown, ["jump 2,3", "done"]);
});

test("showing gives way to a clock that is running already", async (t) => {
  const { push, shown, pass } = showing(t);
  push([2]);
  push([3]);
  push([4], { clock: { starts: serverNow() - 3000 } });
  await pass(100);
  assert.deepEqual(shown, ["animate 2", "jump 3,4", "done"]);
});

test("a hidden tab catches up at once", async (t) => {
  const { push, shown, pass } = showing(t);
  push([2]);
  push([3]);
  document.hidden = true;
  fire("visibilitychange");
  await pass(100);
  assert.deepEqual(shown, ["animate 2", "jump 3", "done"]);
});
