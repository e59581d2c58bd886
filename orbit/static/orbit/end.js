/** The end board's part: six statistics for each seat, and the curve of victory points. */

import { html, svg } from "../lobby/dom.js";
import { format, gettext } from "../lobby/i18n.js";
import { SEAT_PATHS, seatColour, seatMark } from "../lobby/shapes.js";
import { sign } from "./art.js";
import { points } from "./words.js";

/** @typedef {import("./types.js").View} View */

const STATISTICS = [
  ["missions", "mission", gettext("Missions")],
  ["jams", "jam", gettext("Jams")],
  ["repelled", "laser", gettext("Freighters repelled")],
  ["freighter_coins", "coins", gettext("Coins from freighters")],
  ["fee_coins", "price", gettext("Coins from followers")],
  ["hired", "crew", gettext("Persons hired")],
];

const PLOT = { width: 400, height: 150, left: 26, right: 16, top: 12, bottom: 22 };

/** @type {(view: View, seat: number) => HTMLElement} */
export function statistics({ stats = [] }, seat) {
  return html(
    "dl",
    { class: "o-statistics" },
    STATISTICS.map(([name, picture, label]) =>
      html(
        "div",
        { "data-statistic": name },
        html("dt", {}, sign(picture), label),
        html("dd", {}, stats[seat][name]),
      ),
    ),
  );
}

/** @type {(view: View, context: import("./types.js").Context) => HTMLElement} */
export function vpCurve({ curve = [], turns, goal }, { names }) {
  const top = Math.max(goal, ...curve.flat());
  const x = (/** @type {number} */ turn) =>
    PLOT.left + (turn / turns) * (PLOT.width - PLOT.left - PLOT.right);
  const y = (/** @type {number} */ vp) =>
    PLOT.height - PLOT.bottom - (vp / top) * (PLOT.height - PLOT.bottom - PLOT.top);

  const levels = [0, goal / 3, (goal * 2) / 3, goal].flatMap((vp) => [
    svg("path", {
      class: vp === goal ? "o-goal-line" : "o-grid-line",
      d: `M${x(0)} ${y(vp)}H${x(turns)}`,
    }),
    svg("text", { x: PLOT.left - 6, y: y(vp) + 4, "text-anchor": "end" }, vp),
  ]);
  const marks = [0, Math.round(turns / 2), turns].map((turn) =>
    svg("text", { x: x(turn), y: PLOT.height - 5, "text-anchor": "middle" }, turn),
  );
  const lines = curve.map((values, seat) =>
    svg(
      "g",
      { style: { color: seatColour(seat) } },
      svg("polyline", { points: values.map((vp, turn) => `${x(turn)},${y(vp)}`).join(" ") }),
      svg("path", {
        class: "o-end-mark",
        d: SEAT_PATHS[seat],
        transform: `translate(${x(turns) - 6} ${y(values[turns]) - 6}) scale(0.5)`,
      }),
    ),
  );
  const title = format(gettext("Victory points over all %(turns)s turns"), { turns });
  const summary = curve
    .map((values, seat) => `${names[seat]}: ${points(values[turns])}`)
    .join(", ");
  return html(
    "figure",
    { class: "o-curve" },
    html("figcaption", {}, title),
    svg(
      "svg",
      { viewBox: `0 0 ${PLOT.width} ${PLOT.height}`, role: "img", "aria-label": summary },
      levels,
      marks,
      lines,
    ),
    html(
      "p",
      {},
      names.map((name, seat) => html("span", {}, seatMark(seat), name)),
    ),
  );
}
