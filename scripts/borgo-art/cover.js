/** The game's large picture: a hill town at the end of a cypress road, and three tiles. */

import { curve, pathOf, scatter } from "../../borgo/static/borgo/art/geometry.js";
import { LANDMARKS } from "../../borgo/static/borgo/art/landmarks.js";
import {
  BLUNT,
  COLOUR,
  dotted,
  faint,
  fill,
  group,
  oval,
  placed,
  prop,
  stroke,
} from "../../borgo/static/borgo/art/paint.js";
import { HOUSES } from "../../borgo/static/borgo/art/props.js";
import { picture } from "../../borgo/static/borgo/art/tile.js";
import { figure, laid } from "./scene.js";

const [WIDTH, HEIGHT] = [480, 300];
const chance = scatter("cover");

/** @type {(count: number, draw: (index: number) => string) => string} */
const repeat = (count, draw) => Array.from({ length: count }, (_, index) => draw(index)).join("");

/** @type {(ridge: string, colour: string) => string} */
const hill = (ridge, colour) => fill(`${ridge}V${HEIGHT}H0z`, colour);

/** @type {(ridge: string, rows: number, gap: number, pen: (path: string) => string) => string} */
const contours = (ridge, rows, gap, pen) =>
  repeat(rows, (row) => group(placed(0, (row + 1) * gap), pen(ridge)));

function sky() {
  const cloud = fill("M0 0q0-7 9-7q3-10 14-8q7 1 9 7q10-3 13 4q8 0 8 4z", "#fffaf0", faint(0.85));
  const swallow = stroke("M-5-1q3-2 5 2q2-4 5-2", "#7a5a4a", 0.9);
  return [
    '<linearGradient id="sky" x2="0" y2="1"><stop stop-color="#8cc6dc"/>',
    '<stop offset=".6" stop-color="#f6e7bd"/><stop offset="1" stop-color="#fbcb8c"/></linearGradient>',
    fill(`M0 0h${WIDTH}v160H0z`, "url(#sky)"),
    ...[58, 42].map((radius) => fill(oval(112, 92, radius), "#fff6d2", faint(0.3))),
    fill(oval(112, 92, 27), "#fff8dc"),
    ...[placed(22, 52), placed(176, 38, 0.75), placed(410, 60, 1.1)].map((at) => group(at, cloud)),
    ...[placed(196, 70), placed(210, 62, 0.7), placed(182, 60, 0.6)].map((at) =>
      group(at, swallow),
    ),
  ].join("");
}

function distance() {
  const wheat = "M0 146C50 122 120 128 190 160S380 150 480 150";
  return [
    hill("M0 112C40 92 70 124 130 116S220 92 290 110S420 96 480 108", "#b5c2b4"),
    hill("M0 128C60 140 130 112 210 128S400 112 480 128", "#a9bb8c"),
    repeat(7, (i) => prop("cypress", 166 + i * 6.5, 120 + i * 0.7, 0.42)),
    hill(wheat, COLOUR.wheatLight),
    contours(wheat, 9, 6, (path) => stroke(path, COLOUR.furrow, 0.7, faint(0.7))),
    fill(oval(66, 141, 36, 9), COLOUR.sage),
    prop("villa", 66, 126, 0.92),
  ].join("");
}

/**
 * A landmark without its first part, the shadow, which would fall on the sky.
 * @type {(name: string, x: number, y: number, scale: number) => string}
 */
const skyline = (name, x, y, scale) => group(placed(x, y, scale), ...LANDMARKS[name].slice(1));

function town() {
  const wall = pathOf(curve(246, 132, 254, 158, 300, 166, 332, 166, 366, 166, 412, 158, 420, 132));
  /** @type {(y: number, count: number) => string} */
  const street = (y, count) =>
    repeat(count, (i) => {
      const offset = i - (count - 1) / 2;
      const house = HOUSES[Math.floor(chance() * HOUSES.length)];
      return prop(house, 333 + offset * 16.5 + chance() * 4 - 2, y + chance() * 5, 1.25);
    });
  return [
    hill("M0 230C150 220 190 160 246 134C290 112 380 112 420 132Q452 150 480 156", COLOUR.sage),
    fill(`${wall}L380 104H286z`, COLOUR.paving),
    skyline("tower", 304, 72, 1.3),
    skyline("tower", 378, 80, 1.1),
    skyline("duomo", 341, 76, 1.15),
    skyline("tower", 279, 94, 1.05),
    street(102, 7),
    street(114, 9),
    street(126, 10),
    street(138, 9),
    street(149, 6),
    group(placed(3, 9), stroke(wall, "#3d2a14", 10, faint(0.2))),
    ...[6, 0].map((dy) => group(placed(0, dy), stroke(wall, COLOUR.wallLine, 8.4))),
    group(placed(0, 6), stroke(wall, "#dcb877", 7)),
    stroke(wall, COLOUR.wall, 7),
    stroke(wall, COLOUR.wallLine, 2.4, dotted("3 4") + BLUNT + faint(0.7)),
  ].join("");
}

function valley() {
  const field = "M0 196C110 168 230 232 330 222S440 188 480 190";
  const vines = "M0 236C70 222 150 250 230 306";
  const road =
    "M325 176C322 190 372 192 368 203C362 216 300 222 322 248C338 266 376 276 372 302H440C436 262 356 256 350 238C346 224 392 220 386 202C382 188 338 188 339 176z";
  return [
    ...[0, 1, 2].map((row) =>
      repeat(5 - row, (i) => prop("olive", 206 + i * 17 + row * 12, 174 + row * 11 + i * 3, 1.3)),
    ),
    repeat(4, (i) => prop("olive", 414 + i * 17, 172 + (i % 2) * 6, 1.25)),
    hill(field, COLOUR.wheat),
    contours(field, 11, 9, (path) => stroke(path, COLOUR.furrow, 1.1)),
    hill(vines, COLOUR.sageDark),
    contours(vines, 6, 11, (path) => stroke(path, COLOUR.vine, 6.5, dotted("1 4.6"))),
    stroke(road, COLOUR.gravelRim, 1.6, ` fill="${COLOUR.gravel}"`),
    prop("gate", 332, 167, 1.3),
    prop("cypress", 358, 176, 1.15),
    prop("cypress", 383, 182, 1.35),
    prop("cypress", 400, 198, 1.7),
    prop("cypress", 416, 226, 2.3),
    prop("cypress", 454, 252, 3.3),
    prop("poppies", 306, 280, 2),
    prop("poppies", 336, 290, 2.2),
    prop("poppies", 462, 292, 2),
    prop("bale", 450, 206, 1.6),
  ].join("");
}

/** @type {(spec: string, x: number, y: number, tilt: number) => string} */
function loose(spec, x, y, tilt) {
  const square = "M0 0h100v100H0z";
  const card = [
    group(placed(3, 7), stroke(square, "#3d2a14", 8, ` fill="#3d2a14"${faint(0.3)}`)),
    group(placed(0, 3), stroke(square, COLOUR.wallFace, 5)),
    stroke(square, COLOUR.gravel, 5),
    laid(spec).tile,
  ];
  return group(`${placed(x, y, 0.76, tilt)}translate(-50-50)`, ...card);
}

export function cover() {
  const tiles = [loose("B0", 62, 238, -11), loose("O1", 222, 246, 9), loose("L0", 142, 232, -2)];
  const figures = [
    group(placed(282, 262, 1.55), figure(0)),
    group(placed(384, 268, 1.35), figure(1)),
  ];
  return picture(
    WIDTH,
    HEIGHT,
    [sky(), distance(), town(), valley(), ...tiles, ...figures].join(""),
  );
}
