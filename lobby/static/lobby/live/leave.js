/** Leaving a running game, after a dialog that names the cost. */

import { html } from "../dom.js";
import { ask } from "../frame/dialog.js";
import { page } from "../frame/page.js";
import { format, gettext } from "../i18n.js";
import { icon } from "../icons.js";

/** @typedef {import("../messages.js").Table} Table */

/** @type {(name: import("../icons.js").IconName, text: string) => HTMLElement} */
const item = (name, text) => html("li", {}, icon(name), text);

/** @param {Table} table */
function consequences({ mode, practice, settled, leave_cost: { points, taler } }) {
  if (mode === "daily" && !practice) {
    return [item("warning", gettext("Your first attempt of the day then scores 0."))];
  }
  if (mode !== "people" || settled) {
    return [item("check", gettext("It costs you nothing, and the game ends with no points."))];
  }
  return [
    points > 0 &&
      item("warning", format(gettext("You lose %(points)s leaderboard points."), { points })),
    taler > 0 &&
      item("coin", format(gettext("You lose your stake of %(taler)s Taler."), { taler })),
    item("computer", gettext("The computer plays your seat on, and you earn nothing from it.")),
  ];
}

/** @param {Table} table */
export const leaveLabel = ({ mode }) =>
  mode === "people" ? gettext("Leave the table") : gettext("Give up");

/** @param {import("./session.js").Live} session */
export async function leave(session) {
  const { table } = session;
  const hint =
    table.mode === "people"
      ? gettext("Closing this tab is not leaving: you can come back.")
      : gettext("The game is saved at every move. You can also close it and play on later.");
  const agreed = await ask({
    title: table.mode === "people" ? gettext("Leave the table?") : gettext("Give up this game?"),
    content: [
      html("ul", { class: "sh-costs" }, consequences(table)),
      html("p", { class: "muted" }, hint),
    ],
    yes: leaveLabel(table),
    no: gettext("Stay"),
  });
  if (!agreed || session.table.status !== "running") return;
  // Whoever gives up alone stays for the end board, which offers a new game.
  if ((await session.act("leave")) && table.mode === "people") location.assign(page.urls.hall);
}
