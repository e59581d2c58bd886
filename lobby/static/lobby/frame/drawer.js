/** The panel of log and chat. On small screens it is a drawer that counts new entries. */

import { icon } from "../icons.js";
import { byId } from "./page.js";

const NEAR_END_PX = 60;

const toggle = byId("drawer-toggle");
const badge = byId("drawer-count");
const lists = /** @type {NodeListOf<HTMLElement>} */ (byId("panel").querySelectorAll(".sh-lines"));
/** @type {Set<HTMLElement>} the lists in which the reader has gone back to older lines */
const scrolledUp = new Set();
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
  scrolledUp.clear();
  for (const list of lists) list.scrollTop = list.scrollHeight;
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
  change();
  if (!scrolledUp.has(list)) list.scrollTop = list.scrollHeight;
}

/** A list also loses its end when it shrinks, as the chat does when the game starts. @param {HTMLElement} list */
function watchScrolling(list) {
  let lastTop = 0;
  list.addEventListener("scroll", () => {
    const { scrollTop, scrollHeight, clientHeight } = list;
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) scrolledUp.delete(list);
    else if (scrollTop < lastTop) scrolledUp.add(list);
    lastTop = scrollTop;
  });
  new ResizeObserver(() => following(list, () => {})).observe(list);
}

lists.forEach(watchScrolling);
toggle.prepend(icon("list"));
toggle.addEventListener("click", () => setDrawer(!isOpen()));
byId("stage").addEventListener("pointerdown", () => isOpen() && setDrawer(false), true);
byId("panel").addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !isOpen()) return;
  setDrawer(false);
  toggle.focus();
});
