/** Resigning, after a dialog that names the cost for as long as it is open. */

import { html } from "../dom.js";
import { update } from "../frame/controls.js";
import { ask } from "../frame/dialog.js";
import { format, gettext, pgettext } from "../i18n.js";
import { item } from "./leave.js";

/** @param {import("../messages.js").Table} table */
function consequences({ seats, rated, leave_cost: { taler } }) {
  const outcome =
    seats.length === 2
      ? gettext("The game ends at once, and you lose it.")
      : gettext("You come last, and the computer plays your seat on.");
  return [
    item("flag", outcome),
    taler > 0 &&
      item("coin", format(gettext("You lose your stake of %(taler)s Taler."), { taler })),
    rated && item("down", gettext("For your rating, you come last.")),
    item("check", gettext("You get no leaderboard points, and pay no penalty.")),
  ];
}

export const resignLabel = () => pgettext("a match", "Resign");

/** @param {import("./session.js").Live} session */
export async function resign(session) {
  const costs = html("ul", { class: "sh-costs", "aria-live": "polite" });
  const isPossible = () => session.table.may_resign && session.you !== null;
  function refresh() {
    if (isPossible()) update(costs, consequences(session.table));
    else costs.closest("dialog")?.close();
  }
  refresh();
  session.addEventListener("change", refresh);
  const agreed = await ask({
    title: gettext("Resign this game?"),
    content: [costs],
    yes: resignLabel(),
    no: gettext("Play on"),
  });
  session.removeEventListener("change", refresh);
  if (agreed && isPossible()) await session.act("resign");
}
