/** The figures: peg dolls in their seat's colour, with its shape on the chest. */

import { COLOUR, faint, fill, group, inked, oval, shadow, stroke } from "./paint.js";

const RIM = "#24160e";
const COAT = "M0-6c6.4 0 8.2 4 8.8 9l1.6 8.6c.3 4-21.1 4-20.8 0l1.6-8.6c.6-5 2.4-9 8.8-9z";
const COAT_SHADE = "M3-5.7c4.2 1 5.3 4.4 5.8 8.7l1.6 8.6c.1 1.2-1.8 2-4.6 2.5q.6-13-2.8-19.8z";
const HEAD = oval(0, -9.4, 5.6);
const BERET = "M-6-9.6c-3.4-7 8-9.6 12.4-4.4q1.4 2.4-.6 3.4q-5-1.8-11.8 1z";
const SUN_HAT = "M-9.6-11.4q9.6-3.6 19.2 0q-9.6 3-19.2 0zM-5-12.4c0-6.6 10-6.6 10 0z";

/**
 * A figure around its middle, about 32 units tall. A farmer lies down, under a sun hat.
 * @param {string} colour
 * @param {string} shape the seat's shape, in a box of 24
 * @param {boolean} farmer
 */
export function figureArt(colour, shape, farmer) {
  const outline = COAT + HEAD + (farmer ? SUN_HAT : BERET);
  const doll = [
    // The dark rim stands out on wheat and gravel, and the white one on roofs.
    stroke(outline, RIM, 9),
    stroke(outline, "#fff", 5.6),
    stroke(outline, RIM, 1.2),
    fill(COAT, colour),
    fill(COAT_SHADE, "#000", faint(0.14)),
    group("translate(0 5.4)scale(.38)translate(-12-12)", fill(shape, "#fff")),
    fill(HEAD, "#f7d3a8"),
    stroke("M-2-8.4h0M2-8.4h0", COLOUR.ink, 1.3),
    farmer ? inked(SUN_HAT, colour, 0.7) : fill(BERET, colour),
  ];
  if (farmer) return shadow(oval(2, 5, 19, 10)) + group("rotate(-78)", ...doll);
  return shadow(oval(4, 14, 14, 5)) + doll.join("");
}
