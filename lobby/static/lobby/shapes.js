/** Each seat has a shape as well as a colour, so that colour is never the only signal. */

import { svg } from "./dom.js";

/** Circle, square, triangle, diamond, hexagon, star, cross and wedge, in a box of 24 by 24. */
export const SEAT_PATHS = [
  "M12 2.5a9.5 9.5 0 1 0 0 19a9.5 9.5 0 0 0 0-19z",
  "M3.5 3.5h17v17h-17z",
  "M12 2.5l10.5 18.5h-21z",
  "M12 1.5l10.5 10.5l-10.5 10.5l-10.5-10.5z",
  "M7 3h10l5.5 9l-5.5 9h-10l-5.5-9z",
  "M12 1.5l3.4 6.6l7.1 1.2l-5.1 5.3l1.1 7.4l-6.5-3.4l-6.5 3.4l1.1-7.4l-5.1-5.3l7.1-1.2z",
  "M8.5 2.5h7v6h6v7h-6v6h-7v-6h-6v-7h6z",
  "M1.5 3h21l-10.5 18.5z",
];

/** Shapes and colours repeat at a table with more seats than these. @param {number} seat */
export const seatPath = (seat) => SEAT_PATHS[seat % SEAT_PATHS.length];

/** @param {number} seat */
export const seatColour = (seat) => `var(--seat-${seat % SEAT_PATHS.length})`;

/** @param {number} seat */
export function seatMark(seat) {
  return svg(
    "svg",
    { class: "sh-mark", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: seatPath(seat), style: { fill: seatColour(seat) } }),
  );
}
