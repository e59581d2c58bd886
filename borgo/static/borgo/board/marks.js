/** What lies on the landscape besides tiles: figures, last moves and the aids. */

import { html, svg } from "../../lobby/dom.js";
import { SEAT_PATHS, seatColour, seatMark } from "../../lobby/shapes.js";
import { SIZE } from "../art/geometry.js";
import { splitArea } from "../position.js";
import { areaOn, figureShape, pinned, regionShape, spotOf, standingAt } from "./shapes.js";

/**
 * @typedef {import("../position.js").Position} Position
 * @typedef {import("../position.js").Tile} Tile
 */

/** @type {(tiles: Tile[], figure: import("../position.js").Figure) => SVGElement} */
export function figureMark(tiles, [id, seat]) {
  const { tile, area } = splitArea(id);
  const farmer = areaOn(tiles[tile], area).type === "field";
  const mark = standingAt(spotOf(tiles, id), figureShape(seat, farmer));
  mark.dataset.area = `${id}`;
  return mark;
}

/** A frame in the seat's colour, with its shape at the corner. @type {(tile: Tile, seat: number) => SVGElement} */
export function lastMoveMark(tile, seat) {
  const frame = { x: 3, y: 3, width: SIZE - 6, height: SIZE - 6, rx: 5 };
  const mark = standingAt(
    tile,
    // The first is a dark rim, without which yellow would vanish on wheat.
    svg("rect", frame),
    svg("rect", frame),
    svg("path", { d: SEAT_PATHS[seat], transform: "translate(80 -1)scale(.88)" }),
  );
  mark.dataset.seat = `${seat}`;
  mark.style.color = seatColour(seat);
  return mark;
}

/** @param {Position} position */
const heldFields = ({ regions, hasAids }) =>
  regions.filter(({ type, leaders }) => hasAids && type === "field" && leaders.length);

const STRIPE = { every: 34, width: 6.5 };
let patterns = 0;

/**
 * Stripes in a seat's colour, since a tint is lost on wheat.
 * @param {number} seat
 * @param {number} share how far they are moved aside, from 0 to 1, to leave room for other holders
 */
function stripes(seat, share) {
  const { every, width } = STRIPE;
  return svg(
    "pattern",
    {
      id: `bg-stripes-${++patterns}`,
      "data-seat": seat,
      x: share * every,
      width: every,
      height: SIZE,
      patternUnits: "userSpaceOnUse",
      patternTransform: "rotate(45)",
    },
    svg("rect", { class: "bg-stripe", x: 1, y: -5, width, height: SIZE + 10 }),
  );
}

/** Who holds which field. The holders of a shared one take turns, in stripes and rim. @param {Position} position */
export const fieldTints = (position) =>
  heldFields(position).flatMap(({ areas, leaders }) =>
    leaders.map((seat, index) => {
      const tint = regionShape(position.tiles, areas, "is-held", seat);
      const pattern = stripes(seat, index / leaders.length);
      tint.append(pattern);
      tint.dataset.seat = `${seat}`;
      /** @type {SVGElement} */ (tint.firstElementChild).style.fill = `url(#${pattern.id})`;
      tint.style.setProperty("--holder", `${index}`);
      tint.style.setProperty("--holders", `${leaders.length}`);
      return tint;
    }),
  );

/** What each held field is worth, under one of its leading farmers. @param {Position} position */
export const fieldTags = (position) =>
  heldFields(position).map(({ areas, leaders, end }) => {
    const farmer = position.figures.find(([id, seat]) => areas.includes(id) && seat === leaders[0]);
    const style = pinned(spotOf(position.tiles, farmer?.[0] ?? areas[0]));
    return html("span", { class: "bg-field-tag", style }, leaders.map(seatMark), end);
  });

/** Cells that no tile can fill any more. @param {Position} position */
export const deadMarks = ({ freeCells, hasAids }) =>
  freeCells
    .filter(({ dead }) => hasAids && dead)
    .map((cell) =>
      standingAt(cell, svg("path", { class: "bg-dead", d: "M36 36l28 28m0-28l-28 28" })),
    );
