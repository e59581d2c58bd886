/** Houses and trees. Each is drawn around its own middle, and always stands upright. */

import { COLOUR, faint, fill, oval, ROOFS, shadow, stroke } from "./paint.js";

const FACADES = [COLOUR.plaster, "#f5d9a0", "#f6e3c4"];
const EAVES = "#7c3620";

/** @type {(path: string, colour: string) => string} */
const roof = (path, colour) => stroke(path, EAVES, 0.6, ` fill="${colour}"`);

/** @type {((tones: string[], facade: string) => string[])[]} */
const HOUSE_SHAPES = [
  ([sun, half, shade], facade) => [
    shadow("M-6 7.6h14l2-2v-9h-4z"),
    fill("M-7 1h14v5.6h-14z", facade),
    stroke("M-7 2.4h14", shade, 1, faint(0.35)),
    fill("M-5 3.4h1.6v1.7h-1.6zM3.4 3.4h1.6v1.7h-1.6zM-1 3.4h2v3.2h-2z", COLOUR.ink),
    roof("M-7.4-6.6h14.8l.6 8.4h-16z", half),
    fill("M-7.1-6.3h14.2l.2 2.9h-14.6z", sun),
    stroke("M-5-2.6v3.6M-2.5-2.6v3.6M0-2.6v3.6M2.5-2.6v3.6M5-2.6v3.6", shade, 0.5),
  ],
  ([sun, half, shade], facade) => [
    shadow("M-4 8h11l2-2v-10h-4z"),
    fill("M-5.4 1l5.4-3l5.4 3v6h-10.8z", facade),
    fill("M-3.4 3.6h2v3.4h-2zM1.5 3.4h1.7v1.8h-1.7z", COLOUR.ink),
    roof("M0-7.8l6.4 3v7.4l-6.4-3l-6.4 3v-7.4z", shade),
    fill("M0-7.5v6.8l-6.1 2.8v-6.7z", sun),
    stroke("M-1-4.8l-4.4 2M-1-2.6l-4.4 2M1-4.8l4.4 2M1-2.6l4.4 2", half, 0.5),
  ],
  ([sun, half, shade], facade) => [
    shadow("M-5 8h12.5l2-2v-9h-4z"),
    fill("M-6 1h12v6h-12z", facade),
    stroke("M-6 2.8h12", shade, 1, faint(0.35)),
    fill("M-4 3.8h1.6v1.7h-1.6zM1.6 3.8h2v3.2h-2z", COLOUR.ink),
    roof("M-6.6-6.8h13.2l.4 9h-14z", half),
    fill("M-6.3-6.5h12.6l-4.3 3.5h-4l-4.7 4.9z", sun),
    fill("M6.3-6.5l.4 8.4l-4.7-4.9z", shade),
  ],
];

const houses = HOUSE_SHAPES.flatMap((shape, form) =>
  ROOFS.map((tones, tone) => shape(tones, FACADES[(form + tone) % FACADES.length])),
);

export const HOUSES = houses.map((_, index) => `house${index}`);

/** @type {Record<string, string[]>} */
export const PROPS = {
  ...Object.fromEntries(houses.map((parts, index) => [HOUSES[index], parts])),
  cypress: [
    shadow("M-1 8.5q3-3 10 .8q-6 2.4-10-.8z"),
    fill(
      "M0-11c2.2 4 3.6 9 3.4 14c-.1 3.6-1.4 5.6-3.4 5.6s-3.3-2-3.4-5.6c-.2-5 1.2-10 3.4-14z",
      COLOUR.cypress,
    ),
    fill(
      "M0-11c-2.2 4-3.6 9-3.4 14c0 2 .5 3.4 1.2 4.4c1.8-4 2.4-11 2.2-18.4z",
      COLOUR.cypressLight,
    ),
  ],
  olive: [
    shadow(oval(2, 4.4, 4.6, 1.8)),
    stroke("M0 1v3.6", "#6b4e33", 1.3),
    fill(oval(-2, -0.2, 3) + oval(2.2, -0.2, 3) + oval(0, -2.4, 3.2), COLOUR.olive),
    fill(oval(-2.2, -1, 2) + oval(-0.4, -3, 2.2), COLOUR.oliveLight),
  ],
  bush: [
    shadow(oval(1.4, 2, 3.6, 1.6)),
    fill(oval(-1.4, 0.4, 2.4) + oval(1.4, 0, 2.8), COLOUR.vine),
    fill(oval(0.4, -1, 1.5) + oval(-1.9, -0.2, 1.2), COLOUR.vineLight),
  ],
  bale: [
    shadow(oval(1.6, 2, 3.6, 1.2)),
    fill("M-1-2.3h3a2 2.3 0 0 1 0 4.6h-3z", "#c4953a"),
    stroke(oval(-1, 0, 2, 2.3) + oval(-1, 0, 0.7), "#c4953a", 0.5, ' fill="#fbe9a6"'),
  ],
  poppies: [stroke("M-3 1h0M0-2h0M2.6 1.4h0M4.4-1.6h0M-.4 3h0", COLOUR.poppy, 1.5)],
  grass: [stroke("M-1.6 1l-.8-2M0 1v-2.8M1.6 1l.8-2", COLOUR.sageDark, 0.6)],
};
