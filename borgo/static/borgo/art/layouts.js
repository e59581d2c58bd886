/**
 * The ground plan of every kind of tile: the shapes that are drawn, pointed at and lit up.
 *
 * Areas stand in the order of the rules' areas. Every ring runs clockwise, so what it encloses
 * lies to the right of each wall and each bank of a road.
 */

import { arc, back, beside, curve, inside, nearest, turn, turnPoint } from "./geometry.js";

/**
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {"borgo" | "road" | "villa" | "field"} AreaType
 * @typedef {object} Area
 * @property {AreaType} type
 * @property {Point[][]} rings
 * @property {Point} spot where a figure goes
 * @property {Point[][]} lines a borgo's walls, or a road's middle
 * @typedef {"tower" | "duomo" | "osteria" | "villa" | "well" | "gate"} Landmark
 * @typedef {{areas: Area[], landmarks: {name: Landmark, at: Point}[]}} Layout
 */

export const ROAD_WIDTH = 11;

/** @type {Point[][]} */
const [NW, NE, SE, SW] = [[[0, 0]], [[100, 0]], [[100, 100]], [[0, 100]]];

/** @type {(line: Point[]) => Point[]} */
const bank = (line) => beside(line, ROAD_WIDTH / 2);

/** @type {(spot: Point, walls: Point[][], ...corners: Point[][]) => Area} */
const borgo = (spot, walls, ...corners) => ({
  type: "borgo",
  rings: [[...corners, ...walls].flat()],
  spot,
  lines: walls,
});

/** @type {(spot: Point, line: Point[]) => Area} */
const road = (spot, line) => ({
  type: "road",
  rings: [[...bank(line), ...bank(back(line))]],
  spot,
  lines: [line],
});

/** @type {(spot: Point, ...borders: Point[][]) => Area} */
const field = (spot, ...borders) => ({ type: "field", rings: [borders.flat()], spot, lines: [] });

/** @type {(areas: Area[], name?: Landmark, at?: Point) => Layout} */
const tile = (areas, name, at) => ({ areas, landmarks: name && at ? [{ name, at }] : [] });

/** @type {(layout: Layout, name: Landmark, at: Point) => Layout} */
const adorn = ({ areas, landmarks }, name, at) => ({
  areas,
  landmarks: [...landmarks, { name, at }],
});

// Walls, from corner to corner.
const CAP = curve(100, 0, 86, 12, 80, 33, 50, 33, 20, 33, 14, 12, 0, 0);
const SLIM_CAP = curve(100, 0, 88, 12, 82, 31, 58, 31, 32, 31, 22, 10, 0, 0);
const SLIM_WEST = back(SLIM_CAP).map(([x, y]) => /** @type {Point} */ ([y, x]));
const BULGE = curve(100, 0, 84, 16, 80, 36, 58, 58, 36, 80, 16, 84, 0, 100);
const SLANT = curve(100, 0, 84, 16, 66, 30, 49, 49, 30, 66, 16, 84, 0, 100);
const BAY = curve(100, 100, 84, 86, 76, 66, 50, 66, 24, 66, 16, 86, 0, 100);
const SHALLOW = curve(100, 100, 86, 89, 74, 76, 50, 76, 26, 76, 14, 89, 0, 100);

// Roads, from the middle of a side.
const STRAIGHT = curve(0, 50, 16, 50, 26, 44, 50, 50, 74, 56, 84, 50, 100, 50);
const SAGGING = curve(0, 50, 20, 50, 28, 58, 50, 58, 72, 58, 80, 50, 100, 50);
const BEND_SE = curve(50, 100, 50, 86, 54, 74, 64, 64, 74, 54, 86, 50, 100, 50);
const TIGHT_SE = curve(50, 100, 50, 86, 58, 78, 68, 68, 78, 58, 86, 50, 100, 50);
const BEND_SW = turn(BEND_SE, 1);
const LANE = curve(50, 100, 50, 90, 50, 80, 50, 70);
const DRIVE = curve(50, 100, 50, 92, 50, 84, 50, 76);
const ARMS = [0, 1, 2, 3].map((n) => turn(curve(50, 0, 50, 16, 45, 28, 50, 50), n));
const LOW_ARMS = [
  curve(100, 50, 80, 50, 72, 58, 50, 58),
  curve(50, 100, 50, 86, 50, 72, 50, 58),
  curve(0, 50, 20, 50, 28, 58, 50, 58),
];

/**
 * The border of a field that runs in along one arm of a junction and out along another.
 * @param {Point[]} inward
 * @param {Point[]} outward
 */
function between(inward, outward) {
  const offRoad = (/** @type {Point[]} */ line, /** @type {Point[]} */ other) =>
    line.filter((point) => nearest(point, other) > ROAD_WIDTH / 2);
  return [...offRoad(bank(inward), outward), ...offRoad(bank(back(outward)), inward)];
}

const GARDEN = /** @type {Point} */ ([50, 48]);
/** @type {Area} */
const villa = { type: "villa", rings: [arc(GARDEN, 31)], spot: [50, 58], lines: [] };
const cap = borgo([50, 15], [CAP]);
const whole = borgo([24, 72], [], NW, NE, SE, SW);
const insideSE = (/** @type {Point[]} */ bend) => field([82, 82], bank(bend), SE);
const insideSW = field([18, 82], bank(BEND_SW), SW);
const [north, east, south, west] = ARMS;
const [lowEast, lowSouth, lowWest] = LOW_ARMS;

const bridge = tile([
  borgo([24, 50], [turn(SHALLOW, 2), SHALLOW]),
  field([50, 11], back(turn(SHALLOW, 2))),
  field([50, 89], back(SHALLOW)),
]);
const corner = tile([borgo([62, 18], [BULGE], NW), field([78, 78], back(BULGE), SE)]);
const cornerRoad = tile([
  borgo([58, 15], [SLANT], NW),
  road([66, 70], TIGHT_SE),
  field([86, 33], back(SLANT), bank(back(TIGHT_SE))),
  field([85, 85], bank(TIGHT_SE), SE),
]);
const horseshoe = tile([borgo([24, 42], [BAY], NW, NE), field([50, 85], back(BAY))]);
const gateway = tile(
  [
    borgo([24, 42], [BAY], NW, NE),
    road([50, 85], LANE),
    field([73, 90], back(BAY.slice(0, 12)), bank(LANE)),
    field([27, 90], back(BAY.slice(13)), bank(back(LANE))),
  ],
  "gate",
  [50, 65],
);
const straight = tile([
  road([34, 47], STRAIGHT),
  field([18, 20], bank(back(STRAIGHT)), NW, NE),
  field([50, 79], bank(STRAIGHT), SE, SW),
]);
const bend = tile([
  road([36, 64], BEND_SW),
  field([24, 22], bank(back(BEND_SW)), NW, NE, SE),
  insideSW,
]);
const capBend = [
  cap,
  road([36, 64], BEND_SW),
  field([84, 36], bank(back(BEND_SW)), back(CAP), SE),
  insideSW,
];

/** @type {Record<string, Layout>} */
export const LAYOUTS = {
  A: tile(
    [
      road([50, 89], DRIVE),
      villa,
      field([15, 15], NW, NE, SE, bank(DRIVE), arc(GARDEN, 31, 80, -260), bank(back(DRIVE)), SW),
    ],
    "villa",
    GARDEN,
  ),
  B: tile(
    [villa, { ...field([15, 15]), rings: [[NW, NE, SE, SW].flat(), back(villa.rings[0])] }],
    "villa",
    GARDEN,
  ),
  C: tile([whole], "tower", [56, 46]),
  D: tile([
    cap,
    road([50, 58], SAGGING),
    field([12, 33], back(CAP), bank(back(SAGGING))),
    field([50, 83], bank(SAGGING), SE, SW),
  ]),
  E: tile([cap, field([50, 66], back(CAP), SE, SW)]),
  F: adorn(bridge, "tower", [64, 50]),
  G: bridge,
  H: tile([cap, borgo([50, 85], [turn(CAP, 2)]), field([50, 50], back(CAP), back(turn(CAP, 2)))]),
  I: tile([
    borgo([57, 14], [SLIM_CAP]),
    borgo([14, 57], [SLIM_WEST]),
    field([66, 66], back(SLIM_WEST), back(SLIM_CAP), SE),
  ]),
  J: tile([
    cap,
    road([64, 64], BEND_SE),
    field([24, 62], back(CAP), bank(back(BEND_SE)), SW),
    insideSE(BEND_SE),
  ]),
  K: tile(capBend),
  L: tile(
    [
      cap,
      road([83, 52], lowEast),
      road([50, 85], lowSouth),
      road([17, 52], lowWest),
      field([11, 29], back(CAP), between(lowEast, lowWest)),
      field([21, 81], between(lowWest, lowSouth), SW),
      field([79, 81], between(lowSouth, lowEast), SE),
    ],
    "well",
    [50, 58],
  ),
  M: adorn(corner, "tower", [29, 31]),
  N: corner,
  O: adorn(cornerRoad, "tower", [27, 28]),
  P: cornerRoad,
  Q: adorn(horseshoe, "tower", [62, 32]),
  R: horseshoe,
  S: adorn(gateway, "tower", [68, 30]),
  T: gateway,
  U: straight,
  V: bend,
  W: tile(
    [
      road([82, 49], east),
      road([51, 82], south),
      road([18, 51], west),
      field([50, 20], between(east, west), NW, NE),
      field([80, 80], between(south, east), SE),
      field([20, 80], between(west, south), SW),
    ],
    "well",
    [50, 50],
  ),
  X: tile(
    [
      road([49, 18], north),
      road([82, 49], east),
      road([51, 82], south),
      road([18, 51], west),
      field([20, 20], between(north, west), NW),
      field([80, 20], between(east, north), NE),
      field([80, 80], between(south, east), SE),
      field([20, 80], between(west, south), SW),
    ],
    "well",
    [50, 50],
  ),
  OA: adorn(straight, "osteria", [64, 26]),
  OB: adorn(bend, "osteria", [64, 42]),
  OC: tile([capBend[0], capBend[1], capBend[3], capBend[2]], "osteria", [75, 66]),
  DU: tile([{ ...whole, spot: [18, 82] }], "duomo", [50, 50]),
};

/** @type {Map<string, Layout>} */
const turned = new Map();

/**
 * A kind's ground plan after `rot` quarter turns.
 * @param {string} kind
 * @param {number} rot
 */
export function layoutOf(kind, rot) {
  const { areas, landmarks } = LAYOUTS[kind];
  const layout = turned.get(kind + rot) ?? {
    areas: areas.map(({ type, rings, spot, lines }) => ({
      type,
      rings: rings.map((ring) => turn(ring, rot)),
      spot: turnPoint(spot, rot),
      lines: lines.map((line) => turn(line, rot)),
    })),
    landmarks: landmarks.map(({ name, at }) => ({ name, at: turnPoint(at, rot) })),
  };
  turned.set(kind + rot, layout);
  return layout;
}

const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/**
 * The index of the area at a point of the tile. An osteria belongs to its road.
 * @param {Layout} layout
 * @param {Point} point
 * @param {number} reach how far into a field a road still counts, since it is too thin to hit
 */
export function areaAt({ areas, landmarks }, point, reach) {
  if (landmarks.some(({ name, at }) => name === "osteria" && nearest(point, [at]) < 18)) {
    return areas.findIndex(({ type }) => type === "road");
  }
  const hit = areas.findIndex(({ rings }) => inside(point, rings));
  if (areas[hit]?.type === "field") {
    const [x, y] = point;
    const touches = (/** @type {Area} */ { type, rings }) =>
      type === "road" && SIDES.some(([dx, dy]) => inside([x + dx * reach, y + dy * reach], rings));
    if (areas.some(touches)) return areas.findIndex(touches);
  }
  if (hit >= 0) return hit;
  // Slivers are left where roads meet.
  const gaps = areas.map(({ rings }) => nearest(point, rings.flat()));
  return gaps.indexOf(Math.min(...gaps));
}
