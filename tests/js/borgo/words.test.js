import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../support/page.js";

const { adviceWords } = await load("borgo/words/advice.js");
const { cellName, sumWords } = await load("borgo/words/terms.js");
const { freeCellWords } = await load("borgo/words/tiles.js");
const { verdict } = await load("borgo/words/verdict.js");
const { worthWords } = await load("borgo/words/worth.js");

test("the end board names every type that is tied for the most", () => {
  assert.equal(verdict([4, 3, 0, 0], [0, 2, 0, 0]), "Roads paid off most, with 5 of 9 points.");
  assert.equal(
    verdict([8, 3, 0, 0], [1, 0, 0, 9]),
    "Borgos and Fields paid off most, each with 9 of 21 points.",
  );
  assert.match(verdict([0, 9, 9, 0], [0, 0, 0, 9]), /^Roads, Villas, and Fields paid off most/);
  assert.equal(verdict([0, 0, 0, 0], [0, 0, 0, 0]), "No region brought any points this time.");
});

test("the info window offers a prize only while the region can still be finished", () => {
  const worth = (region, view) =>
    worthWords(
      { type: "borgo", state: "open", done: 6, end: 3, ...region },
      { farmers: true, over: false, ...view },
    ).facts.map((fact) => fact.join(": "));
  const now = "If the game ended now: 3 points";
  assert.deepEqual(worth(), ["When finished: at least 6 points", now]);
  assert.deepEqual(worth({ type: "villa", done: 9 }), ["When finished: 9 points", now]);
  assert.deepEqual(worth({ state: "stuck" }), [now]);
  assert.deepEqual(worth({}, { over: true }), ["In the final scoring: 3 points"]);
  assert.deepEqual(worth({ state: "finished" }), ["Finished, worth: 6 points"]);
  assert.deepEqual(worth({ type: "field" }, { farmers: false }), []);
});

test("every reason has a sentence of its own for each region that it can have", () => {
  const lines = ["borgo", "road", "villa"];
  const regions = {
    ...Object.fromEntries(["finish", "block", "claim", "extend"].map((why) => [why, lines])),
    join: ["borgo", "road", "field"],
    ...Object.fromEntries(["sneak", "hinder"].map((why) => [why, ["borgo"]])),
    ...Object.fromEntries(["farm", "feed", "save", "quiet", "plain"].map((why) => [why, [null]])),
  };
  const sentences = Object.entries(regions).flatMap(([why, types]) =>
    types.map((region) => adviceWords({ why, region, points: 8, seat: 1, count: 1 }, ["A", "Bo"])),
  );
  assert.equal(new Set(sentences).size, sentences.length);
  assert.doesNotMatch(sentences.join(), /undefined|%\(/);
  assert.ok(sentences.includes("wins you a share in the borgo of Bo: 8 or more if finished"));
});

test("a sum shows how its points come about", () => {
  const sum = (type, count, towers, rate) =>
    sumWords(type, { count, towers, rate }).replaceAll("\u00a0", " ");
  assert.equal(sum("borgo", 5, 1, 2), "(5 tiles + 1 tower) × 2");
  assert.equal(sum("road", 1, 0, 1), "1 tile");
  assert.equal(sum("villa", 9, 0, 1), "1 + 8 neighbours");
  assert.equal(sum("field", 2, 0, 3), "2 finished borgos × 3");
});

test("a free cell is told by where it is and what it touches", () => {
  assert.equal(cellName({ x: -2, y: 1 }), "2 west, 1 south");
  assert.equal(
    freeCellWords({ borders: "CC.R", fits: 1 }),
    "Borgo on two sides, Road on one side – 1 tile in the pile fits",
  );
});
