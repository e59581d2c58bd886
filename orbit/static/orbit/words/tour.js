/** The guided tour of a first game. */

import { gettext } from "../../lobby/i18n.js";

export const tour = () => [
  {
    target: ".o-main",
    text: gettext(
      "Reveal cards from the pile, one by one. Freighters bring coins; persons cost coins and bring victory points.",
    ),
  },
  {
    target: ".o-bay",
    text: gettext(
      "The cards gather in the bay. A second freighter of one corporation jams it, and your turn is lost.",
    ),
  },
  {
    target: ".o-gauge",
    text: gettext("The gauge shows how likely the next card is to cause a jam."),
  },
  {
    target: ".o-second",
    text: gettext(
      "Stop in time and take a card: two with four corporations in the bay, three with five. Then the others may take one each, and pay you for it.",
    ),
  },
  {
    target: ".o-panel",
    text: gettext(
      "Your victory points, coins, lasers and crew. The game ends with the round in which someone has 12 victory points.",
    ),
  },
  {
    target: ".o-shelf",
    text: gettext(
      "Missions wait here. Point at any card, or hold your finger on it, to see what it means for you.",
    ),
  },
  {
    target: ".o-advise",
    text: gettext("In doubt? The strong computer tells you what it would do."),
  },
];
