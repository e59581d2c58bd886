/** Figures and regions as SVG elements, in the units of the tile art. */

import { svg } from "../../lobby/dom.js";
import { SEAT_PATHS, seatColour } from "../../lobby/shapes.js";
import { figureArt } from "../art/figures.js";
import { innerBorders, pathOf, SIZE } from "../art/geometry.js";
import { layoutOf } from "../art/layouts.js";
import { sameCell, splitArea } from "../position.js";
import { spriteOf } from "./sprites.js";

/**
 * @typedef {import("../position.js").Tile} Tile
 * @typedef {import("../position.js").Cell} Cell
 */

/**
 * @param {number} seat
 * @param {boolean} farmer
 */
export function figureShape(seat, farmer) {
  const figure = svg("g", { class: "bg-figure", style: { color: seatColour(seat) } });
  figure.innerHTML = figureArt("currentColor", SEAT_PATHS[seat], farmer);
  return figure;
}

/** A figure to stand in a line of text. @type {(seat: number, farmer?: boolean) => SVGElement} */
export const figureIcon = (seat, farmer = false) =>
  svg(
    "svg",
    { class: "bg-figure-icon", viewBox: "-22 -22 44 44", "aria-hidden": "true" },
    figureShape(seat, farmer),
  );

/** @type {(tile: Tile, area: number) => import("../art/layouts.js").Area} */
export const areaOn = ({ kind, rot }, area) => layoutOf(kind, rot).areas[area];

/** Where a figure stands on an area, in tiles. @type {(tiles: Tile[], id: number) => Cell} */
export function spotOf(tiles, id) {
  const { tile, area } = splitArea(id);
  const [x, y] = areaOn(tiles[tile], area).spot;
  return { x: tiles[tile].x + x / SIZE, y: tiles[tile].y + y / SIZE };
}

/** @type {(point: Cell, ...children: SVGElement[]) => SVGElement} */
export const standingAt = ({ x, y }, ...children) =>
  svg("g", { transform: `translate(${x * SIZE} ${y * SIZE})` }, children);

/** The style that puts an HTML element at a point of the world. @param {Cell} point */
export const pinned = ({ x, y }) => ({ left: `${x * SIZE}px`, top: `${y * SIZE}px` });

/**
 * Areas as one shape, with an outline that leaves out the seams between tiles.
 * @param {Tile[]} tiles
 * @param {number[]} areas their ids
 * @param {string} look a class
 * @param {number} [seat] whose colour it takes
 */
export function regionShape(tiles, areas, look, seat) {
  let [surface, outline] = ["", ""];
  for (const { tile, area } of areas.map(splitArea)) {
    const [dx, dy] = [tiles[tile].x * SIZE, tiles[tile].y * SIZE];
    for (const ring of areaOn(tiles[tile], area).rings) {
      surface += `${pathOf(ring, dx, dy)}z`;
      for (const border of innerBorders(ring)) outline += pathOf(border, dx, dy);
    }
  }
  return svg(
    "g",
    { class: `bg-region ${look}`, style: seat === undefined ? {} : { color: seatColour(seat) } },
    svg("path", { class: "bg-surface", d: surface }),
    outline && svg("path", { class: "bg-outline", d: outline }),
  );
}

/**
 * A shade over some tiles, from which areas are cut out.
 * @param {Tile[]} tiles
 * @param {number[]} areas their ids
 * @param {Tile[]} [shaded]
 */
export function spotlight(tiles, areas, shaded = tiles) {
  const squares = shaded.map((at) => `M${at.x * SIZE} ${at.y * SIZE}h${SIZE}v${SIZE}h${-SIZE}z`);
  const shape = regionShape(tiles, areas, "is-cut-out");
  const surface = /** @type {Element} */ (shape.firstElementChild);
  surface.setAttribute("d", squares.join("") + surface.getAttribute("d"));
  return shape;
}

/** A shade over all tiles but the one on this cell. @type {(tiles: Tile[], cell: Cell) => SVGElement} */
export function tileSpotlight(tiles, cell) {
  const others = tiles.filter((tile) => !sameCell(tile, cell));
  const shape = spotlight(tiles, [], others);
  shape.append(standingAt(cell, svg("rect", { class: "bg-outline", width: SIZE, height: SIZE })));
  return shape;
}

/**
 * A small picture of some areas on their tiles, with all else dimmed.
 * @param {Tile[]} tiles
 * @param {number[]} areas their ids
 * @param {{x: number, y: number, width: number, height: number}} bounds
 */
export function regionPicture(tiles, areas, { x, y, width, height }) {
  const shown = tiles.filter(
    (at) => at.x >= x && at.x < x + width && at.y >= y && at.y < y + height,
  );
  const viewBox = [x, y, width, height].map((length) => length * SIZE).join(" ");
  return svg(
    "svg",
    { class: "bg-picture", viewBox, "aria-hidden": "true" },
    shown.map((tile) =>
      standingAt(tile, svg("image", { href: spriteOf(tile.kind, tile.rot).url, width: SIZE + 1 })),
    ),
    spotlight(tiles, areas, shown),
  );
}
