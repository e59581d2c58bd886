/** A tile as SVG. It is drawn anew for each turn, so that buildings stay upright and lit alike. */

import { country, roads, WHEAT } from "./country.js";
import { SIZE, scatter } from "./geometry.js";
import { LANDMARKS } from "./landmarks.js";
import { layoutOf } from "./layouts.js";
import { prop } from "./paint.js";
import { PROPS } from "./props.js";
import { town } from "./town.js";

/** @type {Record<string, string[]>} */
const DEFINITIONS = { ...PROPS, ...LANDMARKS, wheat: WHEAT };

/**
 * A tile's markup, clipped to its square.
 * @param {string} kind
 * @param {number} rot
 */
export function tileArt(kind, rot) {
  const layout = layoutOf(kind, rot);
  const chance = scatter(`${rot}${kind}`);
  const { ground, plants } = country(layout, chance);
  const towns = layout.areas
    .filter(({ type }) => type === "borgo")
    .map((area) => town(area, layout.landmarks, chance));
  /** @type {import("./country.js").Plant[]} */
  const standing = [...plants, ...layout.landmarks];
  const upright = standing
    .sort((a, b) => a.at[1] - b.at[1])
    .map(({ name, at, scale }) => prop(name, at[0], at[1], scale));
  const parts = [ground, roads(layout), ...towns, ...upright];
  return `<svg width="${SIZE}" height="${SIZE}">${parts.join("")}</svg>`;
}

/**
 * A whole SVG document around some art, with the props that it refers to.
 * @param {number} width
 * @param {number} height
 * @param {string} art
 */
export function picture(width, height, art) {
  const used = (/** @type {string} */ markup) =>
    [...markup.matchAll(/href="#(\w+)"/g)].map(([, name]) => name);
  const names = new Set(used(art));
  let definitions = "";
  // A set's loop also visits what is added on the way: the props of props.
  for (const name of names) {
    const markup = DEFINITIONS[name].join("");
    for (const inner of used(markup)) names.add(inner);
    definitions += `<g id="${name}">${markup}</g>`;
  }
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const pen = 'fill="none" stroke-linecap="round" stroke-linejoin="round"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${pen}><defs>${definitions}</defs>${art}</svg>`;
}
