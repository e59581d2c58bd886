/** What the replay's charts share: the game from left to right, a cursor, and seeking by pointer. */

import { svg } from "../dom.js";
import { seatColour, seatPath } from "../shapes.js";

const WIDTH = 272;
const HEIGHT = 132;
const [LEFT, RIGHT, TOP, BOTTOM] = [28, WIDTH - 10, 10, HEIGHT - 10];
const MARK = 11;

export class Plot {
  top = TOP;
  bottom = BOTTOM;
  /** For what is drawn over the grid and the cursor. */
  layer = svg("g");

  /**
   * @param {import("./player.js").Player} player
   * @param {{id: string, highest: number, step: number}} scale
   */
  constructor(player, { id, highest, step }) {
    this.last = player.last;
    this.highest = highest;
    const grid = Array.from({ length: Math.floor(highest / step) + 1 }, (_, n) => [
      svg("path", { class: "sh-grid", d: `M${LEFT} ${this.y(n * step)}H${RIGHT}` }),
      svg("text", { x: LEFT - 6, y: this.y(n * step) + 3.5 }, n * step),
    ]);
    const cursor = svg("path", { class: "sh-cursor" });
    const attributes = { id, class: "sh-chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" };
    this.element = svg("svg", attributes, grid.flat(), cursor, this.layer);

    /** @param {MouseEvent} event */
    const seek = ({ clientX, clientY }) => {
      const toChart = this.element.getScreenCTM()?.inverse();
      const { x } = new DOMPoint(clientX, clientY).matrixTransform(toChart);
      player.seek(Math.round(((x - LEFT) / (RIGHT - LEFT)) * player.last));
    };
    this.element.addEventListener("click", seek);
    this.element.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse" && event.buttons === 1) seek(event);
    });
    player.addEventListener("change", () => {
      cursor.setAttribute("d", `M${this.x(player.position)} 2V${HEIGHT - 2}`);
    });
  }

  /** @param {number} position */
  x(position) {
    return LEFT + ((RIGHT - LEFT) * position) / (this.last || 1);
  }

  /** @param {number} value */
  y(value) {
    return BOTTOM - ((BOTTOM - TOP) * value) / this.highest;
  }

  /** @type {(values: number[], first?: number) => string} */
  points(values, first = 0) {
    return values.map((value, n) => `${this.x(first + n)},${this.y(value)}`).join(" ");
  }

  /** A seat's shape. @type {(seat: number, position: number, value: number) => SVGElement} */
  mark(seat, position, value) {
    const corner = `${this.x(position) - MARK / 2} ${this.y(value) - MARK / 2}`;
    const transform = `translate(${corner}) scale(${MARK / 24})`;
    return svg("path", { d: seatPath(seat), transform, style: { fill: seatColour(seat) } });
  }
}
