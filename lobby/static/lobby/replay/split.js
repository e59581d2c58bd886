/** How a seat's chance got from the start to the end, as bars that each go on from the last. */

import { html } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { inPercent, signed } from "./marks.js";

/** @typedef {import("./master-review.js").Split} Split */

/** @type {[keyof Split, string][]} */
const PARTS = [
  ["start", gettext("At the start")],
  ["luck", pgettext("review", "Luck")],
  ["own", gettext("Own mistakes")],
  ["stand_in", gettext("Stand-in’s moves")],
  ["others", gettext("Others’ mistakes")],
  ["rest", gettext("Unexplained")],
  ["end", gettext("At the end")],
];
const ONLY_IF_ANY = ["stand_in", "others", "rest"];

/** @param {Split} split */
export function splitPicture(split) {
  let sum = 0;
  const shown = PARTS.filter(([part]) => split[part] || !ONLY_IF_ANY.includes(part));
  const bars = shown.map(([part, label]) => {
    const isTotal = part === "start" || part === "end";
    const from = isTotal ? 0 : sum;
    sum = from + split[part];
    return { part, label, isTotal, from, to: sum };
  });
  const ends = bars.map(({ to }) => to);
  const [lowest, highest] = [Math.min(0, ...ends), Math.max(100, ...ends)];
  const share = (/** @type {number} */ length) => `${(100 * length) / (highest - lowest)}%`;
  const place = (/** @type {number} */ from, /** @type {number} */ to) => ({
    left: share(Math.min(from, to) - lowest),
    width: share(Math.abs(to - from)),
  });

  const rows = bars.map(({ part, label, isTotal, from, to }) => {
    const way = isTotal ? "total" : to > from ? "up" : to < from ? "down" : "none";
    return html(
      "li",
      { "data-part": part, "data-way": way },
      html("span", {}, label),
      html(
        "span",
        { class: "rv-track", "aria-hidden": "true" },
        html("span", { class: "rv-range", style: place(0, 100) }),
        html("span", { class: "rv-step", style: place(from, to) }),
      ),
      html("b", {}, isTotal ? inPercent(to) : signed(to - from)),
    );
  });
  return html("ul", { class: "rv-split" }, rows);
}
