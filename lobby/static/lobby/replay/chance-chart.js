/** Each seat's chance to win over the game. It grows with the review. */

import { svg } from "../dom.js";
import { format, gettext } from "../i18n.js";
import { seatColour } from "../shapes.js";
import { percent } from "./marks.js";
import { Plot } from "./plot.js";

/** Curves cross and end on each other, so each has its seat's shape at so many places. */
const SHAPES = 3;
/** How far a fault's tick hangs down from the top. @type {Record<string, number | undefined>} */
const TICKS = { inaccuracy: 3, mistake: 6, blunder: 10 };

/**
 * @param {import("./player.js").Player} player
 * @param {import("./master-review.js").MasterReview} review
 */
export function chanceChart(player, review) {
  const plot = new Plot(player, { id: "chances", highest: 100, step: 50 });
  const { seats } = player.film;

  /** @param {number} seat */
  function curve(seat) {
    const { entries, first } = review;
    // An entry's chances are those before it, so the opening's belong to no position.
    const values = entries.slice(1).map(({ chances }) => 100 * chances[seat]);
    const points = plot.points(values, first);
    const span = player.last - first;
    const shapes = Array.from({ length: SHAPES }, (_, n) =>
      Math.round((span * (n + (seat + 1) / (seats.length + 1))) / SHAPES),
    );
    const floor = [first + values.length - 1, first].map((at) => `${plot.x(at)},${plot.bottom}`);
    const colour = seatColour(seat);
    return svg(
      "g",
      { class: seat === review.seat ? "is-chosen" : "is-other" },
      seat === review.seat &&
        svg("polygon", { points: `${points} ${floor.join(" ")}`, style: { fill: colour } }),
      svg("polyline", { points, style: { stroke: colour } }),
      [...shapes, values.length - 1]
        .filter((n) => n < values.length)
        .map((n) => plot.mark(seat, first + n, values[n])),
    );
  }

  function faults() {
    return review.entries.flatMap(({ number, verdict }) => {
      const length = verdict?.seat === review.seat && TICKS[verdict.mark ?? ""];
      if (!length) return [];
      const d = `M${plot.x(number)} 0v${length}`;
      return svg("path", { class: "rv-tick", "data-mark": verdict.mark, d });
    });
  }

  review.addEventListener("change", () => {
    const latest = review.entries.length > 1 && review.entries.at(-1)?.chances;
    const listed = seats.map(({ name }, seat) => `${name} ${latest ? percent(latest[seat]) : ""}`);
    const label = gettext("The chances to win over the game. Last: %(chances)s.");
    plot.element.setAttribute("aria-label", format(label, { chances: listed.join(", ") }));
    if (!latest) return;
    const others = [...seats.keys()].filter((seat) => seat !== review.seat);
    plot.layer.replaceChildren(...[...others, review.seat].map(curve), ...faults());
  });
  return plot.element;
}
