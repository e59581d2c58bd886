/** The open country on one tile: wheat, meadows, vines, olives and roads. */

import { back, beside, distance, inside, nearest, pathOf, round, toRim } from "./geometry.js";
import { ROAD_WIDTH } from "./layouts.js";
import { COLOUR, dotted, faint, fill, group, oval, placed, prop, stroke } from "./paint.js";

/**
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {import("./layouts.js").Layout} Layout
 * @typedef {{at: Point, radius: number}} Clearing
 * @typedef {{name: string, at: Point, scale?: number}} Plant
 */

/** How much room each landmark keeps for itself. @type {Record<string, number>} */
const YARD = { villa: 32, osteria: 23, well: 12, gate: 10, tower: 0, duomo: 0 };

/** Furrows repeat with the tile, so that they run on into every neighbour. */
const wave = (/** @type {number} */ y) => `M-50 ${y}q25-11 50 0t50 0t50 0`;
const furrows = (/** @type {number[]} */ rows) => rows.map(wave).join("");
export const WHEAT = [
  fill("M0 0h100v100H0z", COLOUR.wheat),
  stroke(furrows([-25, 25, 75]), COLOUR.wheatLight, 18, faint(0.55)),
  stroke(
    furrows(Array.from({ length: 18 }, (_, row) => row * 6.25 - 3)),
    COLOUR.furrow,
    0.9,
    faint(0.7),
  ),
];

/**
 * Meadow along the roads and under the walls. At the rim it is always equally wide.
 * @param {Layout} layout
 * @param {() => number} chance
 */
function verges({ areas, landmarks }, chance) {
  /** @type {(line: Point[], atEnds: number, swell: number) => Point[]} */
  const edge = (line, atEnds, swell) => {
    const phase = chance() * 6;
    return beside(
      line,
      (t) => atEnds + swell * Math.sin(Math.PI * t) ** 2 * (1 + 0.6 * Math.sin(phase + 7 * t)),
    );
  };
  const rings = areas.flatMap(({ type, lines }) =>
    lines.map((line) =>
      type === "road"
        ? [...edge(line, 15, 5), ...edge(back(line), 15, 5)]
        : [...line, ...edge(back(line), 0, 15)],
    ),
  );
  const yards = landmarks.map(({ name, at }) =>
    oval(at[0], at[1], Math.min(YARD[name] + 7, toRim(at) - 2)),
  );
  return [...rings.map((ring) => `${pathOf(ring)}z`), ...yards];
}

/**
 * Finds free ground in the fields, and remembers what has been planted there.
 * @param {Layout} layout
 * @param {() => number} chance
 */
function surveyor({ areas, landmarks }, chance) {
  const fields = areas.filter(({ type }) => type === "field");
  const borders = areas.filter(({ type }) => type !== "field").flatMap(({ rings }) => rings[0]);
  const taken = landmarks.map(({ name, at }) => ({ at, radius: YARD[name] }));
  const candidates = Array.from({ length: 400 }, (_, i) => {
    /** @type {Point} */
    const at = [((i % 20) + chance()) * 5, (Math.floor(i / 20) + chance()) * 5];
    return { at, border: nearest(at, borders), luck: chance() };
  }).filter(({ at }) => fields.some(({ rings }) => inside(at, rings)));

  /**
   * Claims the best clearing of at least `least` radius, or none.
   * @param {number} least
   * @param {number} most
   * @param {(place: {room: number, border: number, luck: number}) => number} merit
   * @returns {Clearing | undefined}
   */
  return (least, most, merit) => {
    const [best] = candidates
      .map((place) => {
        const gaps = taken.map(({ at, radius }) => distance(at, place.at) - radius);
        return { ...place, room: Math.min(place.border - 1, toRim(place.at) - 3, ...gaps) };
      })
      .filter(({ room }) => room >= least)
      .sort((a, b) => merit(b) - merit(a));
    if (!best) return undefined;
    const clearing = { at: best.at, radius: Math.min(best.room, most) };
    taken.push(clearing);
    return clearing;
  };
}

/** A parcel with soft corners, around the origin. @param {number} radius */
function parcel(radius) {
  const [far, near] = [round(radius * 1.02), round(radius * 0.92)];
  return `M0 ${-near}C${far} ${-far} ${far} ${-near} ${far} 0S${near} ${far} 0 ${near}S${-far} ${near} ${-far} 0S${-near} ${-near} 0 ${-near}z`;
}

/** @type {(radius: number) => string} */
function vineyard(radius) {
  const count = Math.floor((radius * 1.45) / 5.6);
  const rows = Array.from({ length: count + 1 }, (_, row) => {
    const y = (row - count / 2) * 5.6;
    const half = round(radius * 0.84 - (y * y) / (radius * 3));
    return `M${-half} ${round(y + 1)}q${half}-4 ${2 * half} 0`;
  }).join("");
  return [
    group("translate(.6 1.2)", stroke(rows, "#3d2a14", 2.6, faint(0.2))),
    stroke(rows, COLOUR.vine, 3.2, dotted(".6 2.4")),
    group("translate(-.4 -.6)", stroke(rows, COLOUR.vineLight, 1.5, dotted(".1 2.9"))),
  ].join("");
}

/** @type {(clearing: Clearing, chance: () => number) => Plant[]} */
function grove({ at: [x, y], radius }, chance) {
  /** @type {Plant[]} */
  const trees = [];
  const lines = radius > 17 ? [-1, 0, 1] : [-0.5, 0.5];
  for (const row of lines) {
    for (const column of lines) {
      /** @type {Point} */
      const at = [x + column * 12 + row * 3 + chance() * 2 - 1, y + row * 10.5 + chance() * 2 - 1];
      if (distance(at, [x, y]) < radius - 1) trees.push({ name: "olive", at });
    }
  }
  return trees;
}

/**
 * The fields' ground, and what grows on it. Plants are drawn after the roads and walls.
 * @param {Layout} layout
 * @param {() => number} chance
 */
export function country(layout, chance) {
  if (!layout.areas.some(({ type }) => type === "field")) return { ground: "", plants: [] };
  const claim = surveyor(layout, chance);
  const meadows = verges(layout, chance);
  /** @type {Plant[]} */
  const plants = [];
  const crops = [];
  const vinesFirst = chance() < 0.55;
  for (const vines of chance() < 0.3 ? [vinesFirst, !vinesFirst] : [vinesFirst]) {
    const clearing = claim(12, 22, ({ room, luck }) => Math.min(room, 22) + luck * 3);
    if (!clearing) break;
    const place = placed(...clearing.at, 1, vines ? chance() * 70 - 35 : chance() * 30 - 15);
    const outline = parcel(clearing.radius);
    crops.push(group(place, fill(outline, COLOUR.sage), vines ? vineyard(clearing.radius) : ""));
    if (!vines) plants.push(...grove(clearing, chance));
  }
  const wayside = (/** @type {{border: number, luck: number}} */ { border, luck }) =>
    luck * 3 - border;
  for (const name of ["cypress", "cypress", "cypress", "bush"]) {
    const clearing = chance() < 0.75 && claim(name === "cypress" ? 6.5 : 4.5, 4, wayside);
    if (clearing) plants.push({ name, at: clearing.at, scale: name === "cypress" ? 0.85 : 1 });
  }
  for (const name of ["poppies", "bale", "poppies", "bale"]) {
    const clearing =
      chance() < 0.5 && claim(4, 5, ({ border, luck }) => luck + Math.min(border, 20) / 8);
    if (clearing) plants.push({ name, at: clearing.at });
  }
  const ground = [
    prop("wheat", 0, 0),
    ...meadows.map((meadow) => fill(meadow, COLOUR.sage)),
    ...crops,
  ];
  return { ground: ground.join(""), plants };
}

/**
 * All roads of a tile as one gravel surface, with the yards that they lead to.
 * @param {Layout} layout
 */
export function roads({ areas, landmarks }) {
  const lines = areas.filter(({ type }) => type === "road").map(({ lines }) => lines[0]);
  const ways = lines.map((line) => pathOf(line)).join("");
  const parts = [];
  const yards = [];
  for (const { name, at } of landmarks) {
    const [x, y] = at;
    if (name === "villa") {
      parts.push(
        stroke(oval(x, y, 30), COLOUR.vine, 3, `${dotted(".1 2.8")} fill="${COLOUR.sageDark}"`),
      );
      yards.push(
        oval(x, y + 9, 19, 16),
        ...lines.map((line) => pathOf([line[line.length - 1], at])),
      );
    }
    if (name === "well") yards.push(oval(x, y, 7));
    if (name === "osteria") {
      const [door] = [...lines[0]].sort((a, b) => distance(a, at) - distance(b, at));
      parts.push(
        stroke(pathOf([door, at]), COLOUR.piazza, 5),
        fill(oval(x - 2, y + 11, 19, 9), COLOUR.piazza),
      );
    }
  }
  const surface = ways + yards.join("");
  if (!surface) return "";
  const pebbles = lines.flatMap((line) => [beside(line, 1.9), beside(back(line), 1.6)]);
  return [
    ...parts,
    stroke(surface, COLOUR.gravelRim, ROAD_WIDTH),
    stroke(surface, COLOUR.gravel, ROAD_WIDTH - 2.6),
    fill(yards.join(""), COLOUR.gravel),
    stroke(pebbles.map((row) => pathOf(row)).join(""), "#d6c59c", 1.1, dotted(".1 5 .6 8 .1 3")),
  ].join("");
}
