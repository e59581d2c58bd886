/** Confetti for a win. */

import { html } from "../dom.js";
import { reducedMotion } from "../frame/prefs.js";
import { seatColour } from "../shapes.js";

const PIECES = 70;
const RISE = "cubic-bezier(0.1, 0.7, 0.3, 1)";

/** @type {(least: number, most: number) => number} */
const between = (least, most) => least + Math.random() * (most - least);

/** Throws it up from the lower corners of an element. @type {(over: HTMLElement, seat: number) => void} */
export function throwConfetti(over, seat) {
  if (reducedMotion()) return;
  const { clientWidth: width, clientHeight: height } = over;
  const colours = [seatColour(seat), "var(--gold)", seatColour(seat), "#fff4d6"];
  const layer = html("div", { class: "sh-confetti" });
  over.append(layer);
  const flights = Array.from({ length: PIECES }, (_, index) => {
    const piece = html("i", { style: { background: colours[(index >> 1) % colours.length] } });
    const [from, x] = [(index % 2) * width, between(0, width)];
    layer.append(piece);
    const path = [
      { translate: `${from}px ${height}px`, easing: RISE },
      { translate: `${x}px ${between(0, height / 2)}px`, offset: 0.3, easing: "ease-in" },
      { translate: `${x + between(-60, 60)}px ${height + 20}px` },
    ];
    const duration = between(2200, 3600);
    piece.animate({ transform: `rotate3d(1, ${between(-1, 1)}, 0.5, 6turn)` }, duration);
    return piece.animate(path, { duration, fill: "both" }).finished;
  });
  Promise.allSettled(flights).then(() => layer.remove());
}
