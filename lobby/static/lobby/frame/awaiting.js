/** Other tables that await the player, for a move or with a kept seat: links in the menu, and a dot on its button. */

import { format, gettext } from "../i18n.js";
import { hearCalls } from "./calls.js";
import { button, update } from "./controls.js";
import { toast } from "./notices.js";
import { byId, fragment, page } from "./page.js";

const EVERY_MS = 20_000;

// Asking costs the server as much as a player's moves do, so it needs another table.
let hasOtherTables = true;
// A live table has the list pushed, and asks only while its socket is down.
let isPushed = location.pathname === page.urls.table;

/** @param {HTMLAnchorElement} link of the site's own list, which is styled for its header */
function restyle({ id, href, textContent, title }) {
  const table = `${textContent?.trim()} · ${title}`;
  const label = format(gettext("Your move: %(table)s"), { table });
  return button({ id, label, href, look: "primary" });
}

/** @param {HTMLAnchorElement} link to a table that keeps a seat, where it is taken or declined */
function keptSeat(link) {
  const { id, dataset } = /** @type {HTMLElement} */ (link.parentElement);
  const label = link.querySelector("b")?.textContent ?? "";
  const isOnEndBoard = dataset.follows === page.id && location.pathname === page.urls.table;
  const told = `speedtisch.told.${page.user}.${id}`;
  if (!sessionStorage.getItem(told) && !isOnEndBoard) {
    toast(format(gettext("%(news)s. The menu leads there."), { news: label }));
  }
  sessionStorage.setItem(told, "yes");
  return button({ id, label, href: link.href, look: "primary" });
}

async function refresh() {
  const list = isPushed ? null : await fragment(page.urls.awaiting).catch(() => null);
  if (!list || isPushed) return;
  hasOtherTables = list.childElementCount > 0;
  show(list);
}

/** @param {DocumentFragment} list */
function show(list) {
  hearCalls(list);
  const others = [...list.querySelectorAll("a")].filter(
    (link) => link.getAttribute("href") !== page.urls.table,
  );
  update(byId("awaiting-tables"), [
    ...others.filter((link) => link.matches(".kept-seat > :first-child")).map(keptSeat),
    ...others.filter((link) => link.closest(".awaiting")).map(restyle),
  ]);
}

export function watchAwaitingTables() {
  refresh();
  setInterval(() => hasOtherTables && !document.hidden && refresh(), EVERY_MS);
  addEventListener("focus", refresh);
  byId("menu").addEventListener("open", () => refresh());
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}

/** @param {import("../live/session.js").Session} session */
export function followAwaitingTables(session) {
  session.addEventListener("hello", () =>
    session.socket.send({ t: "follow", parts: ["awaiting", "bell"] }),
  );
  session.addEventListener("part", (event) => {
    const { name, html } = /** @type {CustomEvent} */ (event).detail;
    if (name !== "awaiting") return;
    isPushed = true;
    show(Object.assign(document.createElement("template"), { innerHTML: html }).content);
    session.changed(); // An end board leads on to a tournament's next round.
  });
  session.addEventListener("drop", () => {
    isPushed = false;
    hasOtherTables = true;
  });
}
