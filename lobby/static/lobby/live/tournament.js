/** What a tournament's table says: in its bar, while it waits, and on its end board. */

import { currentCall } from "../frame/calls.js";
import { page } from "../frame/page.js";
import { format, gettext } from "../i18n.js";

/**
 * @typedef {import("./session.js").Live} Live
 * @typedef {import("../messages.js").Table} Table
 * @typedef {import("../messages.js").Tournament} Tournament
 * @typedef {import("../frame/controls.js").Action} Action
 */

const { lang } = document.documentElement;

/** @param {{name: string}[]} people */
const names = (people) => new Intl.ListFormat(lang).format(people.map(({ name }) => name));

/** @type {(tournament: Tournament) => Action} */
const back = ({ url }) => ({ id: "tournament", label: gettext("To the tournament"), href: url });

/** @param {Tournament} tournament */
export const tournamentCaption = ({ name, round }) => `${round} · ${name}`;

/** @type {(session: Live, tournament: Tournament) => {hint: string, actions: Action[]}} */
export function waitingStep({ table, seat }, tournament) {
  const missing = table.seats.filter(({ away, user }) => away && user !== page.user);
  /** @type {Action[]} */
  const actions = seat ? [] : [back(tournament)];
  if (!missing.length || !table.forfeits_at) {
    return { hint: gettext("The game starts as soon as all are here."), actions };
  }
  const time = new Date(table.forfeits_at).toLocaleTimeString(lang, { timeStyle: "short" });
  const words = gettext("Waiting for %(names)s. Whoever is missing at %(time)s forfeits the game.");
  const stay = seat ? ` ${gettext("Keep this page open.")}` : "";
  return { hint: format(words, { names: names(missing), time }) + stay, actions };
}

/**
 * The seats of those who forfeit are removed, so the pairing says who they were.
 * @type {(table: Table, tournament: Tournament) => {headline: string, reason: string} | null}
 */
export function forfeit({ view, end_reason, seats }, { players }) {
  if (view || end_reason !== "no_show") return null;
  const absent = players.filter(({ user }) => seats.every((seat) => seat.user !== user));
  if (absent.some(({ user }) => user === page.user)) {
    const reason = gettext("You were not there when the game was to begin.");
    return { headline: gettext("You have forfeited"), reason };
  }
  const hasWon = seats.some(({ user }) => user === page.user);
  return {
    headline: hasWon ? gettext("You win by forfeit") : gettext("The game was forfeited"),
    reason: format(gettext("Not there: %(names)s."), { names: names(absent) }),
  };
}

/** @type {(tournament: Tournament) => {text: string, actions: Action[]}} */
export function wayOn(tournament) {
  const call = currentCall();
  if (call?.tournament !== tournament.id) return { text: "", actions: [back(tournament)] };
  const next = { id: "next-round", label: gettext("On to the next round"), href: call.href };
  return { text: call.text, actions: [back(tournament), next] };
}
