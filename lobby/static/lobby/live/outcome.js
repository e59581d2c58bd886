/** How a table ended, in the words that head its end board. */

import { page } from "../frame/page.js";
import { format, gettext } from "../i18n.js";
import { endByLoss } from "./losses.js";
import { forfeit } from "./tournament.js";

/**
 * @typedef {import("./session.js").Live} Live
 * @typedef {import("../messages.js").Table} Table
 */

/** @param {Live} session */
export function headline({ table, lastRow }) {
  const { result, seats, view } = table;
  const forfeited = page.tournament && forfeit(table, page.tournament);
  if (forfeited) return forfeited.headline;
  if (!view || (!result && lastRow?.cause === "close")) return gettext("This table has closed");
  if (!result && lastRow?.cause === "leave") {
    const { user, name } = seats[lastRow.seat ?? 0];
    if (user === page.user) return gettext("You gave up");
    return format(gettext("%(name)s gave up"), { name });
  }
  if (!result) return gettext("The game was aborted");
  const winners = seats.filter((_, index) => result.ranks[index] === 1);
  if (seats.length === 1) return gettext("The game is over");
  if (winners.length > 1) return gettext("A shared victory");
  // Only in a result that 0.1.0 stored.
  if (winners[0].left) return gettext("The computer wins");
  if (winners[0].user === page.user && !table.kind.at_one_device) return gettext("You win!");
  return format(gettext("%(name)s wins"), { name: winners[0].name });
}

/** @param {Live} session */
function reason({ table, lastRow }) {
  const { end_reason: why, seats } = table;
  const forfeited = page.tournament && forfeit(table, page.tournament);
  if (forfeited) return forfeited.reason;
  if (why === "organiser") return gettext("The organiser has ended it.");
  if (why === "resigned" || why === "out_of_time") return endByLoss(table);
  if (why === "admin") return gettext("An admin has ended it.");
  if (why === "deserted") return gettext("Everyone had been away for too long.");
  if (why === "no_show") {
    const { user, name } = seats[lastRow?.seat ?? 0];
    if (user === page.user)
      return gettext("You were away when it began, and did not come in time.");
    return format(gettext("%(name)s did not come."), { name });
  }
  if (why === "last_person" && !table.won_by_staying) {
    if (seats.some(({ lost_by }) => lost_by)) {
      return gettext(
        "The others were out early on, so it gives no points and is no win on a profile.",
      );
    }
    return gettext("The others left early on, so it gives no points and is no win on a profile.");
  }
  return why === "last_person" ? gettext("It was scored as it stood.") : "";
}

/** @param {Table} table */
function winByStaying({ won_by_staying, seats, result }) {
  const index = seats.findIndex(({ user, left, lost_by }) => user !== null && !left && !lost_by);
  if (!won_by_staying || result?.ranks[index] === 1) return "";
  const { user, name } = seats[index];
  if (user === page.user) return gettext("You stayed, so it is a win on your profile.");
  return format(gettext("%(name)s stayed, so it is a win on their profile."), { name });
}

/** @param {Table} table */
function taler({ stake, payouts, result }) {
  const pot = payouts?.reduce((sum, paid) => sum + paid, 0);
  if (!pot) return stake ? gettext("Every stake that was still in the pot has been returned.") : "";
  const text = result
    ? gettext("The pot held %(pot)s Taler, from stakes of %(stake)s.")
    : gettext("The pot of %(pot)s Taler had been paid already, and stays paid.");
  return format(text, { pot, stake });
}

/** @param {Table} table */
function worth({ kind, result, seats, end_reason }) {
  if (kind.is_practice) return gettext("This was practice, and counts for nothing.");
  if (kind.at_one_device) return gettext("This was a game at one device, and counts for nothing.");
  if (!seats.some(({ user }) => user === page.user)) return "";
  if (!kind.is_daily && !kind.is_duplicate) return "";
  if (end_reason === "admin") return gettext("This attempt is void, and does not count.");
  if (kind.is_duplicate) {
    const text = gettext("This was your one attempt at this deal, and it scores %(n)s.");
    return format(text, { n: result?.daily[0] ?? 0 });
  }
  return result
    ? gettext("This was your first attempt, and it counts.")
    : gettext("This was your first attempt, and it scores 0.");
}

/** @param {Live} session */
export function subline(session) {
  const { table } = session;
  const sentences = [reason(session), winByStaying(table), taler(table), worth(table)];
  return sentences.filter(Boolean).join(" ");
}
