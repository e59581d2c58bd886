import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./browser.js";

const { Feed } = await load("lobby/live/feed.js");

/** A feed that has the first row. */
function started() {
  const [sent, batches] = [[], []];
  const feed = new Feed({ send: (message) => sent.push(message) }, (batch) => batches.push(batch));
  const hear = (seq, rows, sync) => {
    const table = { seq, rev: 10 * seq, view: `view ${seq}` };
    feed.receive({ table, rows: rows.map((seq) => ({ seq })), sync });
  };
  hear(1, [1], true);
  batches.length = 0;
  const handedOn = () => batches.map(({ rows }) => rows.map(({ seq }) => seq)).filter((r) => r[0]);
  return { feed, hear, sent, batches, handedOn };
}

test("moves that a heartbeat has overtaken still go on one by one", () => {
  const { feed, hear, handedOn } = started();
  feed.hearBeat(20);
  hear(2, [2]);
  hear(3, [3]);
  hear(3, [2, 3], true);
  assert.deepEqual(handedOn(), [[2], [3]]);
});

test("a lost move is asked for, and handed on with the next", () => {
  const { hear, sent, handedOn } = started();
  hear(3, [3]);
  assert.deepEqual(sent, [{ t: "sync", after: 1 }]);
  hear(3, [2, 3], true);
  hear(4, [4]);
  assert.deepEqual(handedOn(), [[2, 3], [4]]);
});

test("a move that comes twice is handed on once", () => {
  const { hear, handedOn } = started();
  for (const seq of [2, 2, 3]) hear(seq, [seq]);
  assert.deepEqual(handedOn(), [[2], [3]]);
});

test("a heartbeat with nothing new asks for nothing", () => {
  const { feed, sent } = started();
  feed.hearBeat(10);
  assert.deepEqual(sent, []);
});

test("a change of presence keeps the view", () => {
  const { feed, batches, sent } = started();
  feed.receivePresence({ seq: 1, rev: 11 });
  assert.deepEqual(batches, [{ rows: [], table: { seq: 1, rev: 11, view: "view 1" } }]);
  assert.deepEqual(sent, []);
});

test("a change of presence is never joined to another move's view", () => {
  const { feed, hear, batches, sent } = started();
  hear(2, [2]);
  feed.receivePresence({ seq: 1, rev: 11 });
  assert.deepEqual(sent, []);
  feed.receivePresence({ seq: 3, rev: 31 });
  assert.deepEqual(sent, [{ t: "sync", after: 2 }]);
  assert.equal(batches.length, 1);
});
