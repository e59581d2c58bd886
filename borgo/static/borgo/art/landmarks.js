/** The buildings that count for something. Each has an outline and a shape of its own. */

import {
  BLUNT,
  COLOUR,
  dotted,
  faint,
  fill,
  inked,
  oval,
  prop,
  ROOFS,
  shadow,
  stroke,
} from "./paint.js";

const [SUN, HALF, SHADE] = ROOFS[0];
const MARBLE = "#fffaf0";
const SERPENTINE = "#3f7565";

/** An arched opening, by the middle of its sill. @type {(x: number, y: number, width: number, height: number) => string} */
const arch = (x, y, width, height) =>
  `M${x - width / 2} ${y}v${width / 2 - height}a1 1 0 0 1 ${width} 0v${height - width / 2}z`;

/** @type {(xs: number[], y: number, width: number, height: number) => string} */
const arches = (xs, y, width, height) => xs.map((x) => arch(x, y, width, height)).join("");

const TOWER = "M-7 20v-33l-1.5-2v-7.5h3.6v2.6h3.1v-2.6h3.6v2.6h3.1v-2.6h3.6v7.5l-1.5 2v33z";

/** @type {Record<string, string[]>} */
export const LANDMARKS = {
  tower: [
    shadow("M-6 22h16l9-7v-19l-11-5z"),
    stroke(TOWER, "#3a2a26", 2.6),
    fill(TOWER, "#fbf6e9"),
    fill("M2.6 20v-33l.6-2v-4.9h1.7v-2.6h3.6v7.5l-1.5 2v33z", "#b9b2a8"),
    fill("M-8.5-15h17l-1.5 2.2h-14z", "#80766f"),
    stroke("M-6.4-1.5h13M-6 3h3M-2 6h3M-6 9.5h1.5", "#b9b2a8", 0.8),
    fill(arches([-4, -0.4], -4, 2.4, 6) + arch(-2, 20, 4.6, 7.5), "#3a2a26"),
  ],
  duomo: [
    shadow("M-24 27h53l7-7v-16l-11-6l-4-14l-12-6z"),
    inked("M-27 24v-15h54v15z", MARBLE, 1.3),
    stroke("M-26.4 14h52.8M-26.4 19.5h52.8", SERPENTINE, 1.3, BLUNT),
    inked("M-29 9.5l6-8h46l6 8z", HALF, 1.2),
    inked("M-17 4v-10h34v10z", MARBLE, 1.2),
    fill(oval(-11, -1.5, 2) + oval(11, -1.5, 2), SERPENTINE),
    inked("M-18-6c0-11 7-19 18-20.5c11 1.5 18 9.5 18 20.5z", "#4fa392", 1.4),
    fill("M2-25.5c9 2 15 9.5 15.3 18.8h-8.3c0-8-2-14-7-18.8z", "#357d72"),
    fill("M-2-25.5c-9 2-15 9.5-15.3 18.8h8.3c0-8 2-14 7-18.8z", "#82c7b0"),
    stroke("M-1-25.5c-5 5-8 11-8 18.5M1-25.5c5 5 8 11 8 18.5M0-25.5v18.5", MARBLE, 1.1),
    inked("M-3-25.5v-4.5l3-3.5l3 3.5v4.5z", MARBLE),
    inked(oval(0, -34.5, 1.6), "#f4c430", 0.6),
    inked("M-11 26v-21l11-7l11 7v21z", MARBLE, 1.3),
    stroke("M-8.6 25v-18.6l8.6-5.4l8.6 5.4v18.6", SERPENTINE, 1.1),
    inked(oval(0, 8.5, 3.2), "#f4c430", 0.8),
    fill(arch(0, 26, 7, 11) + arches([-22, -16, 16, 22], 21.5, 2.8, 8), COLOUR.ink),
  ],
  osteria: [
    shadow("M-17 17h27l6-5v-17l-8-4z"),
    inked("M-18 15v-18h25v18z", MARBLE, 1.2),
    inked("M-20.5-3l5-11h20l5 11z", COLOUR.wine, 1.2),
    fill("M-15.2-13.4h19.4l1.6 3.6h-22.6z", "#b8405c"),
    fill(arch(-11, 15, 5.4, 8), COLOUR.ink),
    inked("M-4 8.5h7v3.5h-7z", "#ffd45e", 0.7),
    inked("M-18 0h25l1.5 6h-28z", MARBLE, 0.8),
    stroke("M-18.4 3h26", COLOUR.wine, 5.4, dotted("2.9") + BLUNT),
    stroke("M15 15v-16", COLOUR.ink, 1.8),
    stroke(oval(13.5, -8, 8.2), COLOUR.ink, 3),
    stroke(oval(13.5, -8, 8.2), "#ffd45e", 1.3, ` fill="${COLOUR.wine}"`),
    fill(
      "M9.8-13h7.4c.3 3.6-.9 5.6-3 6.1v2.6h2v1.2h-5.4v-1.2h2v-2.6c-2.1-.5-3.3-2.5-3-6.1z",
      MARBLE,
    ),
    inked("M7.5 16.5q-1.4-3 0-6h4.4q1.4 3 0 6z", "#b07a42", 0.7),
  ],
  villa: [
    prop("cypress", -19, -14, 1.05),
    prop("cypress", 19, -14, 1.05),
    shadow("M-15 12h34l5-4v-13l-8-5z"),
    inked("M-17 10v-15h34v15z", COLOUR.ochre),
    stroke("M-16.5-3h33", SHADE, 1.6, faint(0.3) + BLUNT),
    inked("M-19.5-4l6-10h27l6 10z", HALF),
    fill("M-13.2-13.5h5l-10.4 9z", SUN),
    stroke("M-11-9l-1.5 4M-7.5-9l-.8 4M11-9l1.5 4M7.5-9l.8 4M14.5-9l2 4", SHADE, 0.6),
    inked("M-5.5 11v-28h11v28z", COLOUR.plaster),
    inked("M-7.8-16.5l7.8-7l7.8 7z", HALF),
    fill("M-6.6-17l6.6-5.9v5.9z", SUN),
    fill(
      "M-14.5-1h5.6v3.4h-5.6zM8.9-1h5.6v3.4h-5.6zM-14.5 4.5h5.6v3.4h-5.6zM8.9 4.5h5.6v3.4h-5.6z",
      SERPENTINE,
    ),
    stroke("M-11.7-1v3.4m0 2.1v3.4M11.7-1v3.4m0 2.1v3.4", COLOUR.ink, 2, BLUNT),
    fill(
      arch(0, 11, 5, 8) + arches([-2.2, 2.2], -9.5, 2.4, 4.6) + arch(0, -1, 2.8, 4.6),
      COLOUR.ink,
    ),
    prop("cypress", -24.5, 3, 1.2),
    prop("cypress", 24.5, 3, 1.2),
    inked(oval(0, 19.5, 6, 3.6), COLOUR.wall, 0.6),
    fill(oval(0, 19.3, 4.4, 2.3), COLOUR.water),
    stroke("M0 19.4v-3.6m-2 1.6q2-3.6 4 0", MARBLE, 0.8),
  ],
  well: [
    shadow(oval(1.6, 2.8, 7.4, 5.6)),
    inked("M-6.4-1v3a6.4 4.8 0 0 0 12.8 0v-3z", COLOUR.wallFace, 0.7),
    inked(oval(0, -1, 6.4, 4.8), COLOUR.wall, 0.7),
    fill(oval(0, -1, 4.2, 2.9), "#3f8fb0"),
    stroke("M-2-1.6q1.4-1 3-.4", "#cfeaf2", 0.8),
  ],
  gate: [
    shadow("M-7 9h17l2-2v-10h-4z"),
    inked("M-8.5 7.5v-10h17v10z", COLOUR.wall, 0.7),
    inked("M-10-2l3-5h14l3 5z", HALF, 0.7),
    fill(arch(0, 7.5, 7.4, 7.8), COLOUR.ink),
  ],
};
