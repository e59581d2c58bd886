import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/page.js";

const { Pick } = await load("orbit/turn/pick.js");

const payments = [{ give: ["pilot-1", "pilot-1"] }, { give: ["android-1", "pilot-1"] }];
const newPick = () => new Pick({ payments }, ["android-1", "guard-1", "pilot-1", "pilot-1"]);

test("the first way to pay is picked, among the persons who could go", () => {
  const pick = newPick();
  assert.deepEqual(pick.persons, ["android-1", "pilot-1", "pilot-1"]);
  assert.equal(pick.payment(), payments[0]);
});

test("picking one more swaps out another kind of person, not a twin", () => {
  const pick = newPick();
  pick.toggle(0);
  assert.equal(pick.payment(), payments[1]);
  pick.toggle([1, 2].find((place) => !pick.has(place)));
  assert.equal(pick.payment(), payments[0]);
});

test("too few persons are no way to pay", () => {
  const pick = newPick();
  pick.toggle(1);
  assert.equal(pick.payment(), undefined);
});
