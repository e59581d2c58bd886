/** Other tables that await the player's move: links in the menu, and a dot on its button. */

import { update } from "./controls.js";
import { byId, fragment, page } from "./page.js";

async function refresh() {
  const links = await fragment(page.urls.awaiting).catch(() => null);
  if (links) update(byId("awaiting-tables"), [...links.querySelectorAll("a")]);
}

export function watchAwaitingTables() {
  refresh();
  byId("menu").addEventListener("toggle", ({ newState }) => newState === "open" && refresh());
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}
