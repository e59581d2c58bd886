/** After the player's move at a slow or clockless table: the way to the next one that awaits them. */

import { byId } from "../frame/page.js";
import { gettext } from "../i18n.js";
import { isUnhurried } from "./deadline.js";

let hasHadTurn = false;

/** @type {(session: import("./session.js").Live) => import("../frame/notices.js").Notice[]} */
export function nextTable({ table, shown, you, yourTurn }) {
  if (you === null || !isUnhurried(table)) return [];
  hasHadTurn ||= yourTurn;
  if (!hasHadTurn || yourTurn || shown.to_move === you) return [];
  // The menu lists them, the nearest deadline first.
  const href = byId("awaiting-tables").querySelector("[data-do^=awaits-]")?.getAttribute("href");
  if (!href) return [];
  const label = gettext("Next table");
  return [
    {
      id: "next",
      icon: "right",
      text: gettext("Another table awaits your move."),
      actions: [{ id: "next-table", label, href, look: "primary" }],
    },
  ];
}
