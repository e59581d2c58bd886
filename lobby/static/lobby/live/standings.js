/** The end board's list: each seat's rank, score, leaderboard points and winnings. */

import { html } from "../dom.js";
import { page } from "../frame/page.js";
import { face } from "../frame/seats.js";
import { format, gettext } from "../i18n.js";
import { icon } from "../icons.js";
import { seatMark } from "../shapes.js";
import { lossNote } from "./losses.js";

/**
 * @typedef {import("./session.js").Live} Live
 * @typedef {import("../messages.js").Table} Table
 * @typedef {import("../messages.js").Result} Result
 */

/**
 * A game's part of the end board. It has none if the table ended before the last move.
 * @param {Live} session
 * @param {(game: import("../contract.js").GameTable<any>) => Node | undefined} draw
 */
export function fromGame({ stage, table }, draw) {
  try {
    return stage && table.played_out ? draw(stage.game) : null;
  } catch (error) {
    // The result and the way on must stand without it.
    reportError(error);
    return null;
  }
}

/** @param {number} amount */
const signed = (amount) => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** @type {(table: Table, result: Result, index: number) => string | null} */
function pointsLine({ seats, kind }, result, index) {
  const [points, bonus] = [result.points[index], result.bonus[index]];
  if (seats[index].computer && !seats[index].left) return null;
  if (seats[index].lost_by) return lossNote(seats[index]);
  if (seats[index].left && points < 0) {
    return format(gettext("Leaderboard: %(points)s for leaving"), { points: signed(points) });
  }
  if (seats[index].left) return gettext("Left before the end");
  // The leaderboards' panel gives the reader's own sum, in full.
  if (!kind.gives_points || seats[index].user === page.user) return null;
  if (!bonus) return format(gettext("Leaderboard: %(points)s"), { points: signed(points) });
  return format(gettext("Leaderboard: %(base)s + %(bonus)s rank bonus = %(points)s"), {
    base: points - bonus,
    bonus,
    points,
  });
}

/** @type {(table: Table, index: number) => HTMLElement | null} what was won or lost, after the stake */
function talerOf({ stake, payouts, seats }, index) {
  if (!stake || !payouts || seats[index].user === null) return null;
  const amount = payouts[index] - stake;
  return html(
    "span",
    { class: amount <= 0 ? "chip sh-payout is-lost" : "chip sh-payout" },
    html("span", { class: "coin" }),
    format(gettext("%(stake)s Taler"), { stake: amount ? signed(amount) : "±0" }),
  );
}

/** @type {(session: Live, result: Result, index: number) => HTMLElement} */
function standingOf(session, result, index) {
  const { table } = session;
  const seat = table.seats[index];
  const rank = result.ranks[index];
  const note = pointsLine(table, result, index);
  const details = fromGame(session, (game) =>
    game.endDetails(table.view, index, session.context()),
  );
  return html(
    details ? "details" : "div",
    { class: seat.user === page.user && !table.kind.at_one_device && "is-you", "data-seat": index },
    html(
      details ? "summary" : "div",
      { class: "sh-standing" },
      html(
        "span",
        { class: "sh-rank", "data-rank": !seat.left && !seat.lost_by && rank },
        html("span", { class: "sh-sr" }, `${gettext("Rank")} `),
        rank,
      ),
      face(seat),
      html(
        "span",
        { class: "grow" },
        html("span", { class: "sh-who" }, seatMark(index), html("bdi", {}, seat.name)),
        note && html("span", { class: "sh-points" }, note),
      ),
      talerOf(table, index),
      html("span", { class: "sh-score" }, result.scores[index]),
      details && icon("down"),
    ),
    details && html("div", { class: "sh-details" }, details),
  );
}

/** The seats by rank, with leavers last. @type {(table: Table, result: Result) => number[]} */
export function inOrder({ seats }, { ranks }) {
  const left = (/** @type {number} */ index) => Number(seats[index].left);
  return [...ranks.keys()].sort((a, b) => left(a) - left(b) || ranks[a] - ranks[b]);
}

/** @type {(session: Live, result: Result) => HTMLElement} */
export function standings(session, result) {
  return html(
    "div",
    { class: "sh-standings" },
    inOrder(session.table, result).map((index) => standingOf(session, result, index)),
  );
}
