/** The guided tour of a first game. */

import { gettext } from "../../lobby/i18n.js";

export const tour = () => [
  {
    target: ".bg-supply",
    text: gettext("This is the tile that you drew. The arrows turn it."),
  },
  {
    target: ".bg-frame",
    text: gettext(
      "Frames show where it fits: bright ones as it is turned, dashed ones after turning. Choose one to try the tile there.",
    ),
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
  {
    target: '[data-tool="pile"]',
    text: gettext(
      "The pile shows which tiles are still to come. Point at any region, or hold it, to see what it is worth.",
    ),
  },
  {
    target: '[data-borgo="advice"]',
    text: gettext("Not sure? The bulb shows what the strong computer would do, and why."),
  },
];
