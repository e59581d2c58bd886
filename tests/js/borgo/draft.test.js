import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../support/page.js";

const { Position, areaId, splitArea } = await load("borgo/position.js");
const { Draft } = await load("borgo/turn/draft.js");

const NORTH = { x: 0, y: -1 };
const SOUTH = { x: 0, y: 1 };
const spots = (...pairs) => pairs;
const VIEW = {
  over: false,
  tiles: [[0, 0, "D", 0]],
  figures: [],
  regions: [["borgo", [0], 1, 1, 0, 1, 2, [1], [1], 3, 0]],
  cells: [
    [0, -1, "..C.", 0],
    [0, 1, "F...", 9],
  ],
  dead: [[0, -1]],
  drawn: {
    kind: "E",
    turns: 4,
    places: [
      [0, 1, 1, 0, 0, spots([0, 0], [1, 0]), []],
      [0, 1, 2, 1, 5, spots([0, 5], [1, 1]), []],
      [0, 1, 3, 0, 0, spots([1, 0]), []],
      [0, -1, 2, 0, 4, spots([0, 4]), []],
    ],
  },
};
const draft = () => new Draft(new Position(VIEW).drawn);

test("a position gives the view's rows their names", () => {
  const position = new Position(VIEW);
  const { state, special, leaders, done } = position.regionOf(0);
  assert.deepEqual([state, special, leaders, done], ["stuck", true, [1], 3]);
  assert.deepEqual(
    [position.freeCellAt(NORTH).dead, position.freeCellAt(SOUTH).dead],
    [true, false],
  );
  assert.deepEqual([position.tileAt({ x: 0, y: 0 }), position.tileAt(SOUTH)], [0, -1]);
  assert.deepEqual(splitArea(areaId(5, 7)), { tile: 5, area: 7 });
});

test("a position knows a view of the same moment", () => {
  const position = new Position(VIEW);
  assert.ok(position.shows(structuredClone(VIEW)));
  assert.ok(!position.shows({ ...VIEW, drawn: { kind: "U" } }));
  assert.ok(!position.shows({ ...VIEW, tiles: [...VIEW.tiles, [0, 1, "E", 1]] }));
});

test("each cell is offered once, in reading order", () => {
  assert.deepEqual(draft().cells, [NORTH, SOUTH]);
});

test("a tile is put down as it is turned, or else in the turn that scores most", () => {
  const [unturned, turned] = [draft(), draft()];
  turned.turn(1, null);
  for (const each of [unturned, turned]) each.put(SOUTH);
  assert.deepEqual([unturned.rot, turned.rot], [2, 1]);
});

test("turning skips what does not fit, and keeps a figure only where it may stand", () => {
  const trial = draft();
  trial.put(SOUTH);
  trial.toggleFigure(0);
  assert.equal(trial.gain, 5);
  trial.turn(-1, null);
  assert.deepEqual(trial.move, { ...SOUTH, rot: 1, figure: 0 });
  trial.turn(-1, null);
  assert.deepEqual(trial.move, { ...SOUTH, rot: 3, figure: null });
  trial.put(NORTH);
  assert.equal(trial.canTurn, false);
  trial.pickUp();
  assert.deepEqual([trial.move, trial.canTurn], [null, true]);
});

test("advice keeps its reason until the player changes the move", () => {
  const trial = draft();
  const move = { ...NORTH, rot: 2, figure: 0 };
  trial.adopt(move, "finishes your borgo");
  assert.deepEqual([trial.move, trial.reason, trial.gain], [move, "finishes your borgo", 4]);
  trial.toggleFigure(0);
  assert.deepEqual([trial.figure, trial.reason, trial.gain], [null, "", 0]);
});
