/** The words for a seat that has resigned or run out of time. */

import { page } from "../frame/page.js";
import { format, gettext } from "../i18n.js";

/**
 * @typedef {import("../messages.js").Table} Table
 * @typedef {import("../messages.js").Seat} Seat
 */

/** @param {Seat} seat */
export function lossOf({ user, name, lost_by }) {
  const hasResigned = lost_by === "resigned";
  if (user === page.user) {
    return hasResigned ? gettext("You resigned.") : gettext("You ran out of time.");
  }
  const text = hasResigned ? gettext("%(name)s resigned.") : gettext("%(name)s ran out of time.");
  return format(text, { name });
}

/** For the end board of a game that a loss has ended. @param {Table} table */
export function endByLoss({ seats, won_by_staying }) {
  const worth = won_by_staying
    ? gettext("It was scored as it stood.")
    : gettext(
        "That was before half the game, so the win brings no leaderboard points and no rating.",
      );
  return [...seats.filter(({ lost_by }) => lost_by).map(lossOf), worth].join(" ");
}

/** For its line on the end board. @param {Seat} seat */
export const lossNote = ({ lost_by }) =>
  lost_by === "resigned"
    ? gettext("Resigned: no leaderboard points")
    : gettext("Out of time: no leaderboard points");

/** The viewer's own seat, if it is lost and the game goes on without them. @param {Table} table */
export const ownLostSeat = ({ seats }) =>
  seats.find(({ user, left, lost_by }) => user === page.user && left && lost_by);
