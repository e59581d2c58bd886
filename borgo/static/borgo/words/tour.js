/** The guided tour of a first game. */

import { gettext } from "../../lobby/i18n.js";

const farming = () => ({
  target: ".bg-supply",
  text: gettext(
    "This game has farmers: a figure on a field stays there, and scores 3 at the end for each finished borgo at that field.",
  ),
});

/** @param {boolean} farmers whether this game has them */
export const tour = (farmers) => [
  {
    target: ".bg-frame",
    text: gettext("Frames show where your tile fits. Choose one to try it there, and turn it."),
  },
  {
    target: '[data-borgo="lay"]',
    text: gettext(
      "A coloured spot on the tile takes one of your figures, if you like. Nothing counts until you press “Lay”.",
    ),
  },
  {
    target: ".sh-seat.is-you",
    text: gettext(
      "A finished borgo, road or villa scores for whoever has the most figures in it, and they come home. Here are your points and free figures.",
    ),
  },
  ...(farmers ? [farming()] : []),
];
