/** Other tables that await the player's move: links in the menu, and a dot on its button. */

import { format, gettext } from "../i18n.js";
import { button, update } from "./controls.js";
import { byId, fragment, page } from "./page.js";

const EVERY_MS = 20_000;

// Asking costs the server as much as a player's moves do, so it needs another table.
let hasOtherTables = true;

/** @param {HTMLAnchorElement} link of the site's own list, which is styled for its header */
function restyle({ id, href, textContent, title }) {
  const table = `${textContent?.trim()} · ${title}`;
  const label = format(gettext("Your move: %(table)s"), { table });
  return button({ id, label, href, look: "primary" });
}

async function refresh() {
  const list = await fragment(page.urls.awaiting).catch(() => null);
  if (!list) return;
  hasOtherTables = list.childElementCount > 0;
  const others = [...list.querySelectorAll("a")].filter(
    (link) => link.closest(".awaiting") && link.getAttribute("href") !== page.urls.table,
  );
  update(byId("awaiting-tables"), others.map(restyle));
}

export function watchAwaitingTables() {
  refresh();
  setInterval(() => hasOtherTables && !document.hidden && refresh(), EVERY_MS);
  addEventListener("focus", refresh);
  byId("menu").addEventListener("toggle", ({ newState }) => newState === "open" && refresh());
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}
