/** The end board's way to the next game: what it says of a rematch, and its buttons. */

import { complain } from "../frame/notices.js";
import { shareForNextDeal } from "../frame/offer.js";
import { page, tableUrl } from "../frame/page.js";
import { format, gettext } from "../i18n.js";

/**
 * @typedef {import("./session.js").Live} Live
 * @typedef {import("../frame/controls.js").Action} Action
 * @typedef {{text: string, actions: Action[]}} Offer
 */

let wasOffered = false;

/** @type {(session: Live) => Action} opens the rematch, or sits down at it */
function again(session) {
  const { stake } = session.table;
  const words = gettext("Again at the same table");
  const label = stake ? `${words} (${format(gettext("%(stake)s Taler"), { stake })})` : words;
  async function run() {
    const deal = await shareForNextDeal("rematch").catch(complain);
    const next = deal && (await session.act("rematch", deal));
    if (next) location.assign(tableUrl(next.table));
  }
  return { id: "rematch", label, run };
}

/** @type {(text: string, table: string, label?: string) => Offer} */
const follow = (text, table, label = gettext("To the next game")) => ({
  text,
  actions: [{ id: "follow", label, href: tableUrl(table) }],
});

/** @type {(session: Live, next: import("../messages.js").NextTable) => Offer} */
function standingOffer(session, next) {
  if (next.seated.includes(page.user)) return follow("", next.id);
  if (next.status === "running") {
    return follow(gettext("The next game is being played without you."), next.id, gettext("Watch"));
  }
  if (next.kept.includes(page.user)) {
    const run = () => session.act("decline_rematch");
    return {
      text: gettext("A new game at the same table is waiting for you."),
      actions: [{ id: "decline", label: gettext("Decline"), look: "quiet", run }, again(session)],
    };
  }
  const text = gettext("No seat is kept for you at the next table.");
  return next.free ? { text, actions: [again(session)] } : follow(text, next.id, gettext("Watch"));
}

/** @type {(session: Live) => Offer} */
export function rematchOffer(session) {
  const { kind, view, seats, rematch, next_table: next } = session.table;
  if (!view || !kind.has_rematch) return { text: "", actions: [] };
  if (!seats.some(({ user }) => user === page.user)) {
    return rematch && kind.with_people ? follow("", rematch) : { text: "", actions: [] };
  }
  if (next) {
    wasOffered = next.kept.includes(page.user);
    return standingOffer(session, next);
  }
  const text = wasOffered ? gettext("The new table has closed. You can open another.") : "";
  return { text, actions: [again(session)] };
}
