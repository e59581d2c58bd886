/** A borgo on one tile: paving, roofs and its wall. */

import { beside, distance, inside, nearest, pathOf, SIZE, toRim } from "./geometry.js";
import { BLUNT, COLOUR, dotted, faint, fill, oval, prop, stroke } from "./paint.js";
import { HOUSES } from "./props.js";

/**
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {import("./layouts.js").Area} Area
 * @typedef {import("./layouts.js").Layout} Layout
 * @typedef {{at: Point, name: string, scale: number, tilt: number}} House
 */

/** The radius of the square that is left free around a landmark. @type {Record<string, number>} */
const PIAZZA = { tower: 15, duomo: 34 };

/** Houses that straddle a side. Both tiles draw their half, which hides the seam. */
const SEAM = [
  { along: 25, house: 2, tilt: -6 },
  { along: 37.5, house: 3, tilt: 4, upright: true },
  { along: 41.5, house: 4, tilt: 5, level: true },
  { along: 50, house: 7, tilt: -3, upright: true },
  { along: 58, house: 0, tilt: -4, level: true },
  { along: 62.5, house: 1, tilt: 5, upright: true },
  { along: 75, house: 8, tilt: 6 },
];

/** @param {Area} area */
function seamHouses(area) {
  /** @type {House[]} */
  const houses = [];
  for (const rim of [0, SIZE]) {
    const within = rim ? SIZE - 1 : 1;
    for (const { along, house, tilt, upright, level } of SEAM) {
      const look = { name: HOUSES[house], scale: 1, tilt };
      if (!upright && inside([50, within], area.rings)) houses.push({ at: [along, rim], ...look });
      if (!level && inside([within, 50], area.rings)) houses.push({ at: [rim, along], ...look });
    }
  }
  return houses;
}

/**
 * Packs houses into the area, as tightly as a hill town.
 * @param {Area} area
 * @param {Layout["landmarks"]} landmarks
 * @param {() => number} chance
 */
function buildHouses(area, landmarks, chance) {
  const houses = seamHouses(area);
  const wall = area.lines.flat();
  for (let y = 7.5; y < SIZE; y += 2.5) {
    for (let x = 7.5; x < SIZE; x += 2.5) {
      /** @type {Point} */
      const at = [x + chance() * 2, y + chance() * 2];
      const crowded = houses.some(
        (other) => Math.hypot((other.at[0] - at[0]) / 14, (other.at[1] - at[1]) / 11) < 1,
      );
      if (crowded || toRim(at) < 8 || !inside(at, area.rings) || nearest(at, wall) < 9) continue;
      if (landmarks.some((mark) => distance(mark.at, at) < (PIAZZA[mark.name] ?? 6) + 3)) continue;
      const name = chance() < 0.06 ? "bush" : HOUSES[Math.floor(chance() * HOUSES.length)];
      houses.push({ at, name, scale: name === "bush" ? 1.5 : 1, tilt: chance() * 20 - 10 });
    }
  }
  return houses.sort((a, b) => a.at[1] - b.at[1]);
}

/**
 * The wall stands inside the area, so that it goes on across the side in the next tile.
 * @param {Point[]} line
 */
export function wallOf(line) {
  const middle = beside(line, 2.8);
  const at = (/** @type {number} */ dx, /** @type {number} */ dy) => pathOf(middle, dx, dy);
  return [
    stroke(at(2, 4.2), "#3d2a14", 7, faint(0.25)),
    stroke(at(0, 2) + at(0, -1), COLOUR.wallLine, 6),
    stroke(at(0, 2) + at(0, 0.5), COLOUR.wallFace, 4.8),
    stroke(at(0, -1), COLOUR.wall, 4.8),
    stroke(
      pathOf(beside(line, 1.3), 0, -1),
      COLOUR.wallLine,
      1.6,
      dotted("2 3") + BLUNT + faint(0.7),
    ),
  ].join("");
}

/**
 * @param {Area} area
 * @param {Layout["landmarks"]} landmarks
 * @param {() => number} chance
 */
export function town(area, landmarks, chance) {
  const squares = landmarks
    .filter(({ name }) => name in PIAZZA)
    .map(({ name, at }) => oval(at[0], at[1] + 2, PIAZZA[name] + 3));
  // A wall may pass a corner that is all borgo on this tile; a round of stone closes the gap.
  const joints = area.rings[0]
    .filter(([x, y]) => x % SIZE === 0 && y % SIZE === 0)
    .filter((corner) => nearest(corner, area.lines.flat()) > 1)
    .map(([x, y]) => oval(x, y, 6));
  return [
    fill(pathOf(area.rings[0]), COLOUR.paving),
    ...squares.map((square) => fill(square, "#d3a878")),
    ...joints.map((joint) => stroke(joint, COLOUR.wallLine, 0.6, ` fill="${COLOUR.wall}"`)),
    ...buildHouses(area, landmarks, chance).map(({ name, at, scale, tilt }) =>
      prop(name, at[0], at[1], scale, tilt),
    ),
    ...area.lines.map(wallOf),
  ].join("");
}
