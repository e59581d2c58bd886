/** The end board's sentence on what paid off. */

import { format, gettext } from "../../lobby/i18n.js";
import { listed } from "./terms.js";

/** In the order of the view's points by type. */
export const typeLabels = () => [
  gettext("Borgos"),
  gettext("Roads"),
  gettext("Villas"),
  gettext("Fields"),
];

/**
 * @param {number[]} running by type
 * @param {number[]} closing
 */
export function verdict(running, closing) {
  const totals = running.map((points, type) => points + closing[type]);
  const total = totals.reduce((sum, points) => sum + points);
  if (!total) return gettext("No region brought any points this time.");
  const points = Math.max(...totals);
  const best = typeLabels().filter((_, type) => totals[type] === points);
  if (best.length > 1) {
    const tie = gettext("%(types)s paid off most, each with %(points)s of %(total)s points.");
    return format(tie, { types: listed(best), points, total });
  }
  const text = [
    gettext("Borgos paid off most, with %(points)s of %(total)s points."),
    gettext("Roads paid off most, with %(points)s of %(total)s points."),
    gettext("Villas paid off most, with %(points)s of %(total)s points."),
    gettext("The farmers paid off most, with %(points)s of %(total)s points."),
  ][totals.indexOf(points)];
  return format(text, { points, total });
}
