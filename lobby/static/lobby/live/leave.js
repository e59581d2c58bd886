/** Leaving a running game, after a dialog that names the cost for as long as it is open. */

import { html } from "../dom.js";
import { update } from "../frame/controls.js";
import { ask } from "../frame/dialog.js";
import { page } from "../frame/page.js";
import { format, gettext, ngettext } from "../i18n.js";
import { icon } from "../icons.js";

/** @typedef {import("../messages.js").Table} Table */

/** @type {(name: import("../icons.js").IconName, text: string) => HTMLElement} */
export const item = (name, text) => html("li", {}, icon(name), text);

/** @param {Table} table */
function consequences({ kind, settled, rated, claim, leave_cost: { points, taler } }) {
  if (kind.is_daily && !kind.is_practice) {
    return [item("warning", gettext("Your first attempt of the day then scores 0."))];
  }
  if (kind.is_duplicate) {
    return [item("warning", gettext("This deal then scores 0, and you cannot play it again."))];
  }
  if (kind.at_one_device)
    return [item("warning", gettext("It ends for everyone, with no result."))];
  if (claim !== null) {
    const text = ngettext(
      "The game ends as your win, with %(n)s leaderboard point.",
      "The game ends as your win, with %(n)s leaderboard points.",
      claim,
    );
    return [item("crown", format(text, { n: claim }))];
  }
  if (!kind.with_people || settled) {
    return [item("check", gettext("It costs you nothing, and the game ends with no points."))];
  }
  return [
    points > 0 &&
      item("warning", format(gettext("You lose %(points)s leaderboard points."), { points })),
    taler > 0 &&
      item("coin", format(gettext("You lose your stake of %(taler)s Taler."), { taler })),
    rated && item("down", gettext("For your rating, you come last.")),
    item("computer", gettext("The computer plays your seat on, and you earn nothing from it.")),
  ];
}

/** @param {Table} table */
export const leaveLabel = ({ kind }) =>
  kind.with_people ? gettext("Leave the table") : gettext("Give up");

/** @param {import("./session.js").Live} session */
export async function leave(session) {
  const { with_people } = session.table.kind;
  const costs = html("ul", { class: "sh-costs", "aria-live": "polite" });
  const isPlaying = () => session.table.status === "running" && session.you !== null;
  function refresh() {
    if (isPlaying()) update(costs, consequences(session.table));
    else costs.closest("dialog")?.close();
  }
  const hint = with_people
    ? gettext("Closing this tab is not leaving: you can come back.")
    : gettext("The game is saved at every move. You can also close it and play on later.");
  refresh();
  session.addEventListener("change", refresh);
  const agreed = await ask({
    title: with_people ? gettext("Leave the table?") : gettext("Give up this game?"),
    content: [costs, html("p", { class: "muted" }, hint)],
    yes: session.table.claim === null ? leaveLabel(session.table) : gettext("Claim the win"),
    no: gettext("Stay"),
  });
  session.removeEventListener("change", refresh);
  if (!agreed || !isPlaying()) return;
  // Whoever gives up alone, or claims the game, stays for the end board.
  const staysToLook = !with_people || session.table.claim !== null;
  if ((await session.act("leave")) && !staysToLook) location.assign(page.urls.hall);
}
