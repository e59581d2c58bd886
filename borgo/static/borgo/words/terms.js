/** The game's terms and sums, in the reader's language. */

import { format, gettext, ngettext, pgettext } from "../../lobby/i18n.js";

/** @typedef {import("../position.js").AreaType} AreaType */

/** @type {(points: number) => string} */
export const signed = (points) => (points ? `+${points}` : "±0");

/** @type {(items: string[]) => string} */
export const listed = (items) =>
  new Intl.ListFormat(document.documentElement.lang || "en").format(items);

/** @type {(seats: number[], names: string[]) => string} */
export const namesOf = (seats, names) => listed(seats.map((seat) => names[seat]));

/** @param {AreaType} type */
export const typeName = (type) =>
  ({
    borgo: gettext("Borgo"),
    road: gettext("Road"),
    villa: gettext("Villa"),
    field: pgettext("region", "Field"),
  })[type];

/** @type {(type: AreaType, special: boolean) => string} */
export function regionName(type, special) {
  if (!special) return typeName(type);
  return type === "road" ? gettext("Road with an osteria") : gettext("Borgo with a duomo");
}

/** @param {number} n */
export const tilesCount = (n) => format(ngettext("%(n)s tile", "%(n)s tiles", n), { n });

/** @param {number} n */
export const towersCount = (n) => format(ngettext("%(n)s tower", "%(n)s towers", n), { n });

/** @param {number} n */
export const pointsCount = (n) => format(ngettext("%(n)s point", "%(n)s points", n), { n });

/** @param {number} n */
export const neighboursCount = (n) =>
  format(ngettext("%(n)s neighbour", "%(n)s neighbours", n), { n });

/** @param {number} n */
export const borgosCount = (n) =>
  format(ngettext("%(n)s finished borgo", "%(n)s finished borgos", n), { n });

/** A line may break before a sum, but not inside it. @param {string} sum */
const unbroken = (sum) => sum.replaceAll(" ", "\u00a0");

/**
 * How a region's points come about: "(5 tiles + 1 tower) × 2".
 * @param {AreaType} type
 * @param {import("../position.js").Sum} sum
 */
export function sumWords(type, { count, towers, rate }) {
  if (type === "villa") return unbroken(`1 + ${neighboursCount(count - 1)}`);
  const counted = type === "field" ? borgosCount(count) : tilesCount(count);
  const all = towers ? `${counted} + ${towersCount(towers)}` : counted;
  if (rate === 1) return unbroken(all);
  return unbroken(towers ? `(${all}) × ${rate}` : `${all} × ${rate}`);
}

/** A cell by its distance from the first tile. @param {import("../position.js").Cell} cell */
export function cellName({ x, y }) {
  const across = x > 0 ? gettext("%(n)s east") : gettext("%(n)s west");
  const down = y > 0 ? gettext("%(n)s south") : gettext("%(n)s north");
  const parts = [x && format(across, { n: Math.abs(x) }), y && format(down, { n: Math.abs(y) })];
  return parts.filter(Boolean).join(", ") || gettext("Starting tile");
}
