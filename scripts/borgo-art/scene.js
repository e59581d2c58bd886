/** Tiles and figures, put together as on the table. */

import { figureArt } from "../../borgo/static/borgo/art/figures.js";
import { layoutOf } from "../../borgo/static/borgo/art/layouts.js";
import { group, placed } from "../../borgo/static/borgo/art/paint.js";
import { tileArt } from "../../borgo/static/borgo/art/tile.js";
import { SEAT_PATHS } from "../../lobby/static/lobby/shapes.js";

/** An image cannot read the page's tokens. */
const SEAT_COLOURS = ["#d7372f", "#2b6fd6", "#f2bd1d"];

/** @type {(seat: number, farmer?: boolean) => string} */
export const figure = (seat, farmer = false) =>
  figureArt(SEAT_COLOURS[seat], SEAT_PATHS[seat], farmer);

/**
 * @param {string} spec a kind and its turn, such as "E2", then any figures as ":area=seat"
 * @returns {{tile: string, figures: string}}
 */
export function laid(spec) {
  const [name, ...holders] = spec.split(":");
  const [kind, rot] = [name.slice(0, -1), Number(name.at(-1))];
  const figures = holders.map((holder) => {
    const [area, seat] = holder.split("=").map(Number);
    const { spot, type } = layoutOf(kind, rot).areas[area];
    return group(placed(...spot), figure(seat, type === "field"));
  });
  return { tile: tileArt(kind, rot), figures: figures.join("") };
}
