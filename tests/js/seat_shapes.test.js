import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { load } from "./support/page.js";

const { seatColour, seatPath } = await load("lobby/shapes.js");
const TOKENS = new URL("../../lobby/static/site/tokens.css", import.meta.url);

test("eight seats differ in shape and colour, and further ones start again", async () => {
  const tokens = await readFile(TOKENS, "utf8");
  const colour = (seat) => tokens.match(`${seatColour(seat).slice(4, -1)}: (#\\w+)`)[1];
  const seats = [...Array(8).keys()];
  assert.equal(new Set(seats.map(seatPath)).size, 8);
  assert.equal(new Set(seats.map(colour)).size, 8);
  assert.deepEqual([seatPath(9), colour(9)], [seatPath(1), colour(1)]);
});
