import assert from "node:assert/strict";
import { test } from "node:test";
import { freshPage, load } from "./browser.js";

const { Socket } = await load("lobby/live/socket.js");

/** A socket that has heard its table. `wires` are the WebSockets that it has opened. */
function connected(t, isUrgent) {
  const pass = freshPage(t);
  const [wires, drops] = [[], []];
  globalThis.WebSocket = class {
    static OPEN = 1;
    readyState = 1;
    sent = [];
    constructor() {
      wires.push(this);
    }
    send(text) {
      this.sent.push(JSON.parse(text).t);
    }
    close() {}
    hear(message) {
      this.onmessage({ data: JSON.stringify(message) });
    }
  };
  const listener = { onMessage() {}, onDrop: (code) => drops.push(code), isUrgent: () => isUrgent };
  new Socket("/ws/", listener).connect();
  wires[0].hear({ t: "table" });
  return { wires, drops, pass };
}

test("while a clock runs, silence is noticed within ten seconds", async (t) => {
  const { wires, drops, pass } = connected(t, true);
  await pass(4000);
  wires[0].hear({ t: "beat", n: 1 });
  await pass(8000);
  assert.deepEqual([wires[0].sent, drops], [["alive", "ping"], []]);
  await pass(1500);
  assert.deepEqual(drops, [null]);
});

test("with no clock, a beat every twenty seconds is enough", async (t) => {
  const { wires, drops, pass } = connected(t, false);
  await pass(21_000);
  assert.deepEqual(wires[0].sent, []);
  await pass(9000);
  assert.deepEqual(drops, [null]);
});

const OUTAGES = {
  "nothing listens": () => Promise.reject(new TypeError("refused")),
  "only the proxy answers": async () => ({ status: 502 }),
};

for (const [name, answer] of Object.entries(OUTAGES)) {
  test(`while ${name}, only one socket fails, and the next follows the return at once`, async (t) => {
    const { wires, pass } = connected(t, true);
    const asking = t.mock.method(globalThis, "fetch", answer);
    wires[0].onclose({ code: 1006 });
    await pass(200);
    wires[1].onclose({ code: 1006 });
    await pass(100_000);
    assert.equal(wires.length, 2);
    asking.mock.mockImplementation(async () => ({ status: 200 }));
    await pass(2000);
    assert.equal(wires.length, 3);
  });
}

test("a socket that was sent away stays away", async (t) => {
  const { wires, drops, pass } = connected(t, true);
  wires[0].onclose({ code: 4401 });
  await pass(20_000);
  assert.deepEqual([wires.length, drops], [1, [4401]]);
});
