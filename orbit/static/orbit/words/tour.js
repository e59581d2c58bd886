/** The guided tour of a first game. */

import { gettext } from "../../lobby/i18n.js";

/** @param {import("../types.js").View} view */
function ending({ seats, need_mission }) {
  if (seats.length === 1) return gettext("Reach 12 victory points in as few turns as you can.");
  return need_mission
    ? gettext("The game ends with the round in which someone has 12 victory points and a mission.")
    : gettext("The game ends with the round in which someone has 12 victory points.");
}

/** @param {import("../types.js").View} view */
function stopping({ seats, without }) {
  const own = without.length
    ? gettext("Stop in time and take a card.")
    : gettext(
        "Stop in time and take a card: two with four corporations in the bay, three with five.",
      );
  const others = gettext("Then the others may take one each, and pay you for it.");
  return seats.length === 1 ? own : `${own} ${others}`;
}

/** @param {import("../types.js").View} view */
export const tour = (view) => [
  {
    target: ".o-main",
    text: gettext(
      "Reveal cards from the pile, one by one. Freighters bring coins; persons cost coins and bring victory points.",
    ),
  },
  {
    target: ".o-gauge",
    text: gettext(
      "A second freighter of one corporation jams the bay, and your turn is lost. The gauge shows that risk.",
    ),
  },
  {
    target: ".o-second",
    text: stopping(view),
  },
  {
    target: ".o-panel",
    text: `${gettext("Your victory points, coins, lasers and crew.")} ${ending(view)}`,
  },
];
