/** The end board's part: the winner's crew, six statistics for each seat, and the curve of points. */

import { html, svg } from "../../lobby/dom.js";
import { format, gettext } from "../../lobby/i18n.js";
import { SEAT_PATHS, seatColour, seatMark } from "../../lobby/shapes.js";
import { cardFace } from "../art/card.js";
import { sign } from "../art/sprites.js";
import { cardButton } from "../board/row.js";
import { CARDS } from "../facts.js";
import { coins, points } from "../words/terms.js";

/** @typedef {import("../types.js").View} View */

const STATISTICS = [
  ["missions", "mission", gettext("Missions")],
  ["jams", "jam", gettext("Jams")],
  ["repelled", "laser", gettext("Freighters repelled")],
  ["freighter_coins", "coins", gettext("Coins from freighters")],
  ["fee_coins", "price", gettext("Coins from followers")],
  ["hired", "crew", gettext("Persons hired")],
];

const PLOT = { width: 400, height: 150, left: 26, right: 16, top: 12, bottom: 22 };

/** A seat's victory points as a sum, and the cards that they came from. @type {(view: View, index: number) => HTMLElement} */
export function scoreDetails({ seats }, index) {
  const { crew, missions, vp, coins: left } = seats[index];
  const worth = (/** @type {string[]} */ ids) => ids.reduce((sum, id) => sum + CARDS[id].vp, 0);
  const sum = format(gettext("%(crew)s from persons + %(missions)s from missions = %(points)s"), {
    crew: worth(crew),
    missions: worth(missions),
    points: points(vp),
  });
  return html(
    "div",
    { class: "o-sheet o-score", "data-place": "crew" },
    html("p", {}, sum),
    html("p", { class: "muted" }, format(gettext("Left over: %(coins)s"), { coins: coins(left) })),
    html("div", { class: "o-spread" }, [...crew, ...missions].map(cardButton)),
  );
}

/** @type {(view: View, names: string[]) => HTMLElement} */
function statistics({ stats = [] }, names) {
  const heads = names.map((name, seat) =>
    html("th", { scope: "col", title: name }, seatMark(seat), html("bdi", {}, name)),
  );
  const rows = STATISTICS.map(([key, picture, label]) =>
    html(
      "tr",
      { "data-statistic": key },
      html("th", { scope: "row" }, html("span", {}, sign(picture), label)),
      stats.map((ofSeat) => html("td", {}, ofSeat[key])),
    ),
  );
  return html(
    "table",
    { class: "o-statistics", "aria-label": gettext("How the game went") },
    html("thead", {}, html("tr", {}, html("td"), heads)),
    html("tbody", {}, rows),
  );
}

/** How a game alone went, which is a matter of turns. @param {View} view */
function verdict({ last_round: reached, turns }) {
  const text = reached
    ? gettext("Goal reached in %(turns)s turns.")
    : gettext("Turn limit: the station closes after %(turns)s turns.");
  return html("p", { class: "o-verdict" }, format(text, { turns }));
}

/** The coins of seats with equal victory points, which the standings do not show. @type {(view: View, names: string[]) => HTMLElement | false} */
function tieBreak({ seats }, names) {
  const tied = seats.flatMap((seat, index) =>
    seats.some((other) => other !== seat && other.vp === seat.vp)
      ? [`${names[index]} ${seat.coins}`]
      : [],
  );
  const text = gettext("With equal victory points, coins decide: %(coins)s.");
  return tied.length > 0 && html("p", { class: "o-tie" }, format(text, { coins: tied.join(", ") }));
}

/** @type {(view: View, names: string[]) => HTMLElement} */
function vpCurve({ curve = [], turns, goal }, names) {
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
  // Seats that end level stand side by side, or one mark would hide the others.
  const shift = (/** @type {number} */ seat) =>
    13 * curve.slice(seat + 1).filter((other) => other[turns] === curve[seat][turns]).length;
  const lines = curve.map((values, seat) =>
    svg(
      "g",
      { style: { color: seatColour(seat) } },
      svg("polyline", { points: values.map((vp, turn) => `${x(turn)},${y(vp)}`).join(" ") }),
      svg("path", {
        class: "o-end-mark",
        d: SEAT_PATHS[seat],
        transform: `translate(${x(turns) - 6 - shift(seat)} ${y(values[turns]) - 6}) scale(0.5)`,
      }),
    ),
  );
  const title = format(gettext("Victory points over all %(turns)s turns"), { turns });
  const outcome = curve
    .map((values, seat) => `${names[seat]}: ${points(values[turns])}`)
    .join(", ");
  return html(
    "figure",
    { class: "o-curve" },
    html("figcaption", {}, title),
    svg(
      "svg",
      { viewBox: `0 0 ${PLOT.width} ${PLOT.height}`, role: "img", "aria-label": outcome },
      levels,
      marks,
      lines,
    ),
    names.length > 1 &&
      html(
        "p",
        {},
        names.map((name, seat) => html("span", {}, seatMark(seat), name)),
      ),
  );
}

/** @type {(view: View, context: import("../types.js").Context) => HTMLElement} */
export function summary(view, { names }) {
  return html(
    "div",
    { class: "o-sheet" },
    names.length === 1 && verdict(view),
    tieBreak(view, names),
    statistics(view, names),
    vpCurve(view, names),
  );
}

/** The winner's cards at the station's window. @type {(view: View, seat: number, context: import("../types.js").Context) => HTMLElement} */
export function endScene({ seats }, seat, { names }) {
  const cards = [...seats[seat].missions, ...seats[seat].crew];
  /** @type {(columns: number) => string} the width at which all fit, in so many columns */
  const fitting = (columns) =>
    `min(${100 / columns}cqw, ${100 / 1.4 / Math.ceil(cards.length / columns)}cqh)`;
  const widest = `max(${["0px", ...cards.map((_, index) => fitting(index + 1))]})`;
  const title = format(gettext("Crew of %(name)s"), { name: names[seat] });
  return html(
    "figure",
    { class: "o-finale", style: { "--widest": widest } },
    html("figcaption", {}, seatMark(seat), html("span", {}, title)),
    html("div", {}, cards.map(cardFace)),
  );
}
