import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/page.js";

const { adviceText } = await load("orbit/words/advice.js");
const { meaning } = await load("orbit/words/info.js");
const { describe } = await load("orbit/words/log.js");
const { offer, task } = await load("orbit/words/task.js");
const { tour } = await load("orbit/words/tour.js");

const names = ["Ada", "Bob"];
const spaced = (text) => text.replaceAll("\u00a0", " ");
const line = (event) => spaced(describe(event, { names }).text);

test("the log shows the sum of a price, and the fee", () => {
  const hire = { type: "take", seat: 1, card: "pilot-1", amount: 3, bonus: 1, fee: 1, fee_to: 0 };
  assert.equal(line(hire), "Bob hires Pilot for 3 coins (4 − 1 for brokers). Fee to Ada: 1 coin.");
});

test("a levy names who loses and who gains", () => {
  assert.equal(
    line({ type: "levy", bonus: "most_lasers", lost: [0, 6], gained: [1, 1] }),
    "Levy! Half the coins go: Bob −6. For most lasers: Ada +1 and Bob +1.",
  );
});

test("an event with no words has no line", () => {
  assert.equal(describe({ type: "clear", cards: [] }, { names }), null);
});

test("a card's tag is what taking it does to the purse, fee included", () => {
  const view = {
    bay: ["aqua-c1-d1", "aqua-c3-d2", "pilot-1"],
    seats: [{ amounts: [1, 3, 4], fee: 1 }],
  };
  const tags = [0, 1, 2].map((place) => offer(view, 0, place).tag);
  assert.deepEqual(tags, ["±0", "+2", "−5"]);
});

test("the task speaks to the seat to move, and of it to the others", () => {
  const view = { phase: "follow", active: 0, to_move: 1 };
  const tasks = [1, 0].map((you) => task(view, { you, toMove: 1, names }));
  assert.deepEqual(tasks, [
    "Take a card along? For that you pay 1 coin to Ada.",
    "Bob may take a card along.",
  ]);
});

test("a review stored with no plans still names the cards to take", () => {
  const options = [{ move: { do: "stop" }, why: "stop", cards: ["guard-1"], value: 3 }];
  assert.equal(
    adviceText({ phase: "docking", risk: null, gain: null, options }),
    "Stop and trade. Then: take Guard.",
  );
});

test("nothing is said of a mission that the view does not have yet", () => {
  const view = { phase: "docking", missions: [], seats: [{ lacks: [] }, { ready: [] }] };
  assert.deepEqual(meaning("mission-ark", "missions", view, { you: 0, names }), []);
});

test("the tour names this table's goal, and no rivals to one who plays alone", () => {
  const words = (view) => JSON.stringify(tour({ without: [], ...view }));
  assert.match(words({ seats: names, need_mission: true }), /12 victory points and a mission/);
  assert.match(words({ seats: names }), /the others/);
  assert.doesNotMatch(words({ seats: ["Ada"] }), /the others|a mission\./);
});
