/** Tiles and free cells in words, for those who do not see the pictures. */

import { format, gettext, ngettext } from "../../lobby/i18n.js";
import { inside, SIZE } from "../art/geometry.js";
import { layoutOf } from "../art/layouts.js";
import { listed, regionName, typeName } from "./terms.js";

/** @type {import("../art/geometry.js").Point[]} */
const SIDE_MIDDLES = [
  [50, 1],
  [99, 50],
  [50, 99],
  [1, 50],
];

const compass = () => [
  gettext("north"),
  gettext("north-east"),
  gettext("east"),
  gettext("south-east"),
  gettext("south"),
  gettext("south-west"),
  gettext("west"),
  gettext("north-west"),
];

/**
 * What an area is: "Borgo with a tower".
 * @type {(kind: string, area: number) => string}
 */
export function areaName(kind, area) {
  const { areas, landmarks } = layoutOf(kind, 0);
  const { type } = areas[area];
  const has = (/** @type {string} */ landmark) => landmarks.some(({ name }) => name === landmark);
  if (type === "borgo" && has("tower")) return gettext("Borgo with a tower");
  return regionName(
    type,
    (type === "borgo" && has("duomo")) || (type === "road" && has("osteria")),
  );
}

/**
 * An area and where it lies: "Road (east and west)".
 * @type {(kind: string, rot: number, area: number) => string}
 */
export function areaWords(kind, rot, area) {
  const { type, rings, spot } = layoutOf(kind, rot).areas[area];
  const [dx, dy] = [spot[0] - SIZE / 2, spot[1] - SIZE / 2];
  const bearing = (Math.round(Math.atan2(dx, -dy) / (Math.PI / 4)) + 8) % 8;
  const sides = SIDE_MIDDLES.flatMap((middle, side) => (inside(middle, rings) ? [2 * side] : []));
  const where = type === "field" ? (dx || dy ? [bearing] : []) : sides;
  const name = areaName(kind, area);
  return where.length ? `${name} (${listed(where.map((point) => compass()[point]))})` : name;
}

/** All of a tile but its fields, which are what is left. @type {(kind: string, rot: number) => string} */
export const tileWords = (kind, rot) =>
  layoutOf(kind, rot)
    .areas.flatMap(({ type }, area) => (type === "field" ? [] : [areaWords(kind, rot, area)]))
    .join(", ");

/**
 * "Borgo on three sides – 2 tiles left".
 * @param {import("../position.js").FreeCell} cell
 */
export function freeCellWords({ borders, fits }) {
  const onSides = [
    gettext("%(region)s on one side"),
    gettext("%(region)s on two sides"),
    gettext("%(region)s on three sides"),
    gettext("%(region)s on four sides"),
  ];
  const types = /** @type {const} */ ([
    ["C", "borgo"],
    ["R", "road"],
    ["F", "field"],
  ]);
  const parts = types.flatMap(([letter, type]) => {
    const sides = [...borders].filter((border) => border === letter).length;
    return sides ? [format(onSides[sides - 1], { region: typeName(type) })] : [];
  });
  const left = fits
    ? format(ngettext("%(n)s tile in the pile fits", "%(n)s tiles in the pile fit", fits), {
        n: fits,
      })
    : gettext("no tile in the pile fits");
  return `${parts.join(", ")} – ${left}`;
}
