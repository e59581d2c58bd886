/** What the waiting room says differently at a challenge. */

import { page } from "../frame/page.js";
import { format, gettext } from "../i18n.js";

/**
 * @typedef {import("./session.js").Live} Live
 * @typedef {import("../messages.js").Table} Table
 */

/** @param {Table} table */
export const hasInvitations = ({ kind, seats }) =>
  kind.is_challenge && seats.some(({ ready }) => !ready);

/** @param {Table} table */
const isLive = ({ time_control }) => time_control === "move" || time_control === "bank";

/** @param {number} stake */
export const acceptLabel = (stake) =>
  stake ? format(gettext("Accept for %(stake)s Taler"), { stake }) : gettext("Accept");

/** @param {Live} session of someone who could sit down */
export function completesTable({ table, seat }) {
  const others = table.seats.filter((other) => other !== seat);
  const areThere = others.every(({ ready, away }) => ready && !(away && isLive(table)));
  return others.length + 1 === table.size && areThere;
}

/** @param {Table} table as someone sees it who sits there */
export function waitingHint(table) {
  const { seats, size, host } = table;
  if (!hasInvitations(table) && seats.length < size) {
    return host === page.user ? "" : gettext("The game starts when every seat is taken.");
  }
  if (!isLive(table)) {
    return gettext("The game starts when every seat is taken. You need not wait here.");
  }
  return hasInvitations(table)
    ? gettext("The game starts when all are here. If you go, you are told once the table is full.")
    : gettext("The game starts as soon as all are here.");
}
