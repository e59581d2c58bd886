/** Each seat has a shape as well as a colour, so that colour is never the only signal. */

import { svg } from "./dom.js";

/** Circle, square, triangle, diamond and hexagon, in a box of 24 by 24. */
export const SEAT_PATHS = [
  "M12 2.5a9.5 9.5 0 1 0 0 19a9.5 9.5 0 0 0 0-19z",
  "M3.5 3.5h17v17h-17z",
  "M12 2.5l10.5 18.5h-21z",
  "M12 1.5l10.5 10.5l-10.5 10.5l-10.5-10.5z",
  "M7 3h10l5.5 9l-5.5 9h-10l-5.5-9z",
];

/** @param {number} seat */
export const seatColour = (seat) => `var(--seat-${seat})`;

/** @param {number} seat */
export function seatMark(seat) {
  return svg(
    "svg",
    { class: "sh-mark", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: SEAT_PATHS[seat], style: { fill: seatColour(seat) } }),
  );
}
