/** A seat's numbers: in its chip during the game, and as four bars on the end board. */

import { html } from "../../lobby/dom.js";
import { format, gettext, ngettext, pgettext } from "../../lobby/i18n.js";
import { seatColour } from "../../lobby/shapes.js";
import { figureIcon } from "../board/shapes.js";
import { pointsCount } from "../words/terms.js";
import { typeLabels, verdict } from "../words/verdict.js";

/** @typedef {import("../position.js").View} View */

/** @type {(look: string, label: string, ...content: (Node | string | number)[]) => HTMLElement} */
const stat = (look, label, ...content) =>
  html("span", { class: look, role: "img", "aria-label": label, title: label }, content);

/**
 * @param {View} view
 * @param {number} seat
 */
export function seatStats({ scores, free, final, over }, seat) {
  const n = free[seat];
  const figures = format(ngettext("%(n)s free figure", "%(n)s free figures", n), { n });
  const outlook = () =>
    format(gettext("If the game ended now: %(points)s"), { points: pointsCount(final[seat]) });
  return html(
    "span",
    { class: "bg-stats" },
    stat("bg-score", pointsCount(scores[seat]), scores[seat]),
    !over && final && stat("bg-outlook bg-aid", outlook(), `(${final[seat]})`),
    stat("bg-free", figures, figureIcon(seat), n),
  );
}

/**
 * @param {View} view
 * @param {number} seat
 */
export function endDetails({ running, closing }, seat) {
  /** @type {number[][]} */
  const [allRunning, allClosing] = [running.flat(), closing.flat()];
  const longest = Math.max(1, ...allRunning.map((points, index) => points + allClosing[index]));
  const part = (/** @type {string} */ look, /** @type {number} */ points) =>
    html("i", { class: look, style: { width: `${(100 * points) / longest}%` } });
  const bars = typeLabels().flatMap((label, type) => {
    const [during, atEnd] = [running[seat][type], closing[seat][type]];
    const split = format(gettext("%(during)s running, %(atEnd)s final"), { during, atEnd });
    return [
      html("span", {}, label),
      stat("bg-bar", split, part("is-running", during), part("is-final", atEnd)),
      html("small", { "aria-hidden": "true" }, `${during} + ${atEnd}`),
      html("b", {}, during + atEnd),
    ];
  });
  const key = (/** @type {string} */ look, /** @type {string} */ label) =>
    html("span", {}, html("i", { class: look }), label);
  return html(
    "div",
    { class: "bg-details", style: { "--seat": seatColour(seat) } },
    html("div", { class: "bg-bars" }, bars),
    html(
      "p",
      { class: "bg-legend", "aria-hidden": "true" },
      key("is-running", pgettext("points", "running")),
      key("is-final", pgettext("points", "final")),
    ),
    html("p", { class: "bg-verdict" }, verdict(running[seat], closing[seat])),
  );
}
