/** The way to the inbox from a table: a link in the menu that counts unread notices. */

import { html } from "../dom.js";
import { gettext } from "../i18n.js";
import { icon } from "../icons.js";
import { menu } from "./menu.js";
import { fragment, page } from "./page.js";

const count = html("span", { class: "sh-bell-count", hidden: true });
const link = html(
  "a",
  { class: "sh-tool", "data-tool": "inbox", href: page.urls.inbox },
  icon("bell"),
  html("span", { class: "sh-tool-label" }, gettext("Notices")),
  count,
);
let isPushed = false;

/** @param {DocumentFragment} bell of the site's header */
function show(bell) {
  count.textContent = bell.querySelector(".bell-count")?.textContent ?? "";
  count.hidden = !count.textContent;
  link.ariaLabel = bell.querySelector("a")?.ariaLabel ?? null;
}

export function addBell() {
  menu.append(link);
  menu.addEventListener("open", async () => {
    const bell = isPushed ? null : await fragment(page.urls.bell).catch(() => null);
    if (bell && !isPushed) show(bell);
  });
}

/** @param {import("../live/session.js").Session} session which follows the part `bell` */
export function followBell(session) {
  session.addEventListener("part", (event) => {
    const { name, html: innerHTML } = /** @type {CustomEvent} */ (event).detail;
    if (name !== "bell") return;
    isPushed = true;
    show(Object.assign(document.createElement("template"), { innerHTML }).content);
  });
  session.addEventListener("drop", () => {
    isPushed = false;
  });
}
