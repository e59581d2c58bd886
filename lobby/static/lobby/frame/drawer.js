/** The panel of log and chat. On small screens it is a drawer that counts new entries. */

import { icon } from "../icons.js";
import { byId } from "./page.js";

const toggle = byId("drawer-toggle");
const badge = byId("drawer-count");
let unread = 0;

const isOpen = () => toggle.ariaExpanded === "true";

/** @param {number} count */
function setUnread(count) {
  unread = count;
  badge.textContent = count > 99 ? "99+" : `${count}`;
  badge.hidden = count === 0;
}

/** @param {boolean} open */
export function setDrawer(open) {
  toggle.ariaExpanded = `${open}`;
  byId("table").dataset.drawer = open ? "open" : "closed";
  setUnread(0);
  toggle.classList.remove("has-chat");
  for (const list of byId("panel").querySelectorAll(".sh-lines")) {
    list.scrollTop = list.scrollHeight;
  }
}

/** @param {string} [chat] a chat line, which the closed drawer shows on its handle */
export function countEntry(chat) {
  if (isOpen()) return;
  setUnread(unread + 1);
  if (!chat) return;
  toggle.classList.add("has-chat");
  byId("drawer-news").textContent = chat;
}

/**
 * Changes a list, and follows its end unless the reader has scrolled up.
 * @param {HTMLElement} list
 * @param {() => void} change
 */
export function following(list, change) {
  const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 60;
  change();
  if (atEnd) list.scrollTop = list.scrollHeight;
}

toggle.prepend(icon("list"));
toggle.addEventListener("click", () => setDrawer(!isOpen()));
byId("stage").addEventListener("pointerdown", () => isOpen() && setDrawer(false), true);
byId("panel").addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !isOpen()) return;
  setDrawer(false);
  toggle.focus();
});
