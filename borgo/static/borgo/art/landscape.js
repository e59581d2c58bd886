/** A whole landscape with its figures, as one SVG document. */

import { figureArt } from "./figures.js";
import { SIZE } from "./geometry.js";
import { layoutOf } from "./layouts.js";
import { BLUNT, fill, group, placed, SEAM, stroke } from "./paint.js";
import { picture, tileArt } from "./tile.js";

/**
 * @typedef {import("../position.js").Tile} Tile
 * @typedef {{tile: Tile, area: number, colour: string, shape: string}} Standing
 */

const CLOTH = "#56715b";
const MARGIN = SIZE / 2;
/** So that a narrow landscape leaves room for the names under it. */
const LEAST_WIDTH = 12 * SIZE;

/** @param {Standing} figure */
function figureOn({ tile, area, colour, shape }) {
  const { type, spot } = layoutOf(tile.kind, tile.rot).areas[area];
  const place = placed(tile.x * SIZE + spot[0], tile.y * SIZE + spot[1], 1.1);
  return group(place, figureArt(colour, shape, type === "field"));
}

/**
 * @param {Tile[]} tiles
 * @param {Standing[]} figures
 * @param {{x: number, y: number, width: number, height: number}} bounds in tiles
 */
export function landscapePicture(tiles, figures, bounds) {
  const width = Math.max(bounds.width * SIZE + 2 * MARGIN, LEAST_WIDTH);
  const height = bounds.height * SIZE + 2 * MARGIN;
  const onEach = (/** @type {string} */ path, down = 0) =>
    tiles.map(({ x, y }) => `M${x * SIZE} ${y * SIZE + down}${path}`).join("");
  const land = group(
    placed((width - bounds.width * SIZE) / 2 - bounds.x * SIZE, MARGIN - bounds.y * SIZE),
    fill(onEach("m4 0h100v100h-100z", 8), "#3c5040"),
    fill(onEach("h100v100h-100z", 4), "#a9814a"),
    ...tiles.map(({ x, y, kind, rot }) => group(placed(x * SIZE, y * SIZE), tileArt(kind, rot))),
    stroke(onEach("m.5 100v-99.5h99.5"), SEAM.light, 1, BLUNT),
    stroke(onEach("m99.5 0v99.5h-99.5"), SEAM.dark, 1, BLUNT),
    ...figures.map(figureOn),
  );
  return picture(width, height, fill(`M0 0h${width}v${height}H0z`, CLOTH) + land);
}
