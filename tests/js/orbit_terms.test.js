import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/page.js";

const { cardLabel, cardNames, coins, needs, percent, signed } = await load("orbit/words/terms.js");
const spaced = (text) => text.replaceAll("\u00a0", " ");

test("rounding never turns a risk into none, or into a certainty", () => {
  const risks = [0, 1, 100, 399, 400].map((jam) => percent({ jam, of: 400 }));
  assert.deepEqual(risks, ["0%", "1%", "25%", "99%", "100%"]);
});

test("an amount stays on one line with its unit", () => {
  assert.deepEqual([1, 2].map(coins), ["1\u00a0coin", "2\u00a0coins"]);
});

test("a value has a sign and one decimal", () => {
  assert.deepEqual([-1.25, 0, 3].map(signed), ["−1.3", "+0.0", "+3.0"]);
});

test("equal cards are named once, with their number", () => {
  assert.equal(spaced(cardNames(["guard-1", "pilot-1", "guard-2"])), "2 × Guard and Pilot");
  assert.equal(spaced(needs("mission-ark")), "2 × Pilot and Colonist");
});

test("a card's label has all that is printed on it", () => {
  assert.equal(cardLabel("nox-c4-dx"), "Nox freighter, Coins: 4, Defence: cannot be repelled");
});
