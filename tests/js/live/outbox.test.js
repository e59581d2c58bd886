import assert from "node:assert/strict";
import { test } from "node:test";
import { freshPage, load } from "./browser.js";

const { Outbox } = await load("lobby/live/outbox.js");
const MOVE = { do: "keep" };

/** An outbox whose move, with the id 1, is on its way at `seq` 5. */
function sending(t) {
  const pass = freshPage(t);
  const calls = [];
  let id = 0;
  const socket = {
    nextId: () => ++id,
    send: ({ seq }) => calls.push(`move at ${seq}`),
    probe: () => calls.push("probe"),
  };
  const outbox = new Outbox(socket, { sync: () => calls.push("sync") });
  outbox.send(5, MOVE);
  assert.deepEqual(calls.splice(0), ["move at 5"]);
  const hear = (seq, ...rows) => outbox.hear({ rows, table: { seq, status: "running" } });
  return { outbox, calls, hear, pass };
}

test("a move that the table has is not sent again", async (t) => {
  const { outbox, calls, hear, pass } = sending(t);
  outbox.doubt();
  hear(6, { move: MOVE });
  await pass(5000);
  assert.deepEqual([outbox.waiting, calls], [false, []]);
});

test("a move without an answer is asked after, and sent again if the table lacks it", async (t) => {
  const { calls, hear, pass } = sending(t);
  hear(5);
  await pass(3000);
  hear(5);
  assert.deepEqual(calls, ["probe", "sync", "move at 5"]);
});

test("a move that someone's leaving has made stale is sent again, without a complaint", (t) => {
  const { outbox, calls, hear } = sending(t);
  assert.equal(outbox.refuse({ id: 1, error: "stale_seq" }), false);
  hear(6, { cause: "leave", move: null });
  assert.deepEqual(calls, ["sync", "move at 6"]);
});

test("only the refusal of this very move ends it, and is shown", (t) => {
  const { outbox } = sending(t);
  assert.deepEqual(
    [outbox.refuse({ id: 9, error: "illegal_move" }), outbox.waiting],
    [false, true],
  );
  assert.deepEqual(
    [outbox.refuse({ id: 1, error: "illegal_move" }), outbox.waiting],
    [true, false],
  );
});
