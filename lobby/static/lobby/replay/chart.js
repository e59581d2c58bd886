/** The score of each seat over the whole game. Pressing it goes to that move. */

import { svg } from "../dom.js";
import { format, gettext } from "../i18n.js";
import { seatColour } from "../shapes.js";
import { Plot } from "./plot.js";

/** @param {number} highest */
function gridStep(highest) {
  return [1, 2, 5, 10, 20, 50, 100, 200].find((step) => highest / step <= 4) ?? 500;
}

/**
 * @param {import("./player.js").Player} player
 * @returns {{chart: SVGElement, flag(moves: number[]): void}} `flag` marks moves on the chart
 */
export function scoreChart(player) {
  const { frames, seats } = player.film;
  const highest = Math.max(1, ...frames.flatMap(({ scores }) => scores));
  const plot = new Plot(player, { id: "chart", highest, step: gridStep(highest) });
  const final = frames[player.last].scores;
  const curves = seats.map((_, seat) => {
    const points = plot.points(frames.map(({ scores }) => scores[seat]));
    return svg("polyline", { points, style: { stroke: seatColour(seat) } });
  });
  const marks = seats.map((_, seat) => plot.mark(seat, player.last, final[seat]));
  const flags = svg("path", { class: "sh-flags" });
  plot.layer.append(flags, ...curves, ...marks);
  const scores = seats.map(({ name }, seat) => `${name} ${final[seat]}`).join(", ");
  const label = format(gettext("The score over the game. At the end: %(scores)s."), { scores });
  plot.element.setAttribute("aria-label", label);

  /** @param {number[]} moves */
  function flag(moves) {
    const lines = moves.map((move) => `M${plot.x(move)} ${plot.top}V${plot.bottom}`);
    flags.setAttribute("d", lines.join(""));
  }
  return { chart: plot.element, flag };
}
