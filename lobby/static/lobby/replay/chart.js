/** The score of each seat over the whole game. Pressing it goes to that move. */

import { svg } from "../dom.js";
import { format, gettext } from "../i18n.js";
import { seatColour, seatPath } from "../shapes.js";

const WIDTH = 272;
const HEIGHT = 132;
const [LEFT, RIGHT, TOP, BOTTOM] = [28, WIDTH - 10, 10, HEIGHT - 10];
const MARK = 11;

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
  const x = (/** @type {number} */ move) => LEFT + ((RIGHT - LEFT) * move) / (player.last || 1);
  const y = (/** @type {number} */ score) => BOTTOM - ((BOTTOM - TOP) * score) / highest;

  const step = gridStep(highest);
  const grid = Array.from({ length: Math.floor(highest / step) + 1 }, (_, n) => [
    svg("path", { class: "sh-grid", d: `M${LEFT} ${y(n * step)}H${RIGHT}` }),
    svg("text", { x: LEFT - 6, y: y(n * step) + 3.5 }, n * step),
  ]);
  const final = frames[player.last].scores;
  const curves = seats.map((_, seat) => {
    const points = frames.map(({ scores }, move) => `${x(move)},${y(scores[seat])}`).join(" ");
    return svg("polyline", { points, style: { stroke: seatColour(seat) } });
  });
  const marks = seats.map((_, seat) => {
    const corner = `${RIGHT - MARK / 2} ${y(final[seat]) - MARK / 2}`;
    const transform = `translate(${corner}) scale(${MARK / 24})`;
    return svg("path", { d: seatPath(seat), transform, style: { fill: seatColour(seat) } });
  });
  const cursor = svg("path", { class: "sh-cursor" });
  const flags = svg("path", { class: "sh-flags" });
  const scores = seats.map(({ name }, seat) => `${name} ${final[seat]}`).join(", ");
  const label = format(gettext("The score over the game. At the end: %(scores)s."), { scores });
  const chart = svg(
    "svg",
    { id: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    grid.flat(),
    flags,
    cursor,
    curves,
    marks,
  );

  /** @param {MouseEvent} event */
  function seek({ clientX, clientY }) {
    const point = new DOMPoint(clientX, clientY).matrixTransform(chart.getScreenCTM()?.inverse());
    player.seek(Math.round(((point.x - LEFT) / (RIGHT - LEFT)) * player.last));
  }
  chart.addEventListener("click", seek);
  chart.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" && event.buttons === 1) seek(event);
  });
  player.addEventListener("change", () => {
    cursor.setAttribute("d", `M${x(player.position)} 2V${HEIGHT - 2}`);
  });
  /** @param {number[]} moves */
  function flag(moves) {
    flags.setAttribute("d", moves.map((move) => `M${x(move)} ${TOP}V${BOTTOM}`).join(""));
  }
  return { chart, flag };
}
