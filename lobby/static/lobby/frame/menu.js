/** The top bar's menu. It opens and closes like a popover, which Safari has only from 17. */

import { byId } from "./page.js";
import { shieldClicks } from "./shield.js";

export const menu = byId("menu");
const button = byId("menu-button");

/** @param {boolean} open */
function setOpen(open) {
  if (!open && menu.contains(document.activeElement)) button.focus();
  menu.hidden = !open;
  button.ariaExpanded = `${open}`;
  if (open) menu.dispatchEvent(new Event("open"));
}

button.addEventListener("click", () => setOpen(Boolean(menu.hidden)));

// A switch leaves the menu open, so that its new state can be seen.
menu.addEventListener(
  "click",
  ({ target }) => target instanceof Element && !target.closest("[aria-pressed]") && setOpen(false),
  { capture: true },
);
shieldClicks(menu, () => Boolean(menu.hidden));

/** @param {Event} event */
function closeFromOutside({ target }) {
  const inside = target instanceof Node && (menu.contains(target) || button.contains(target));
  if (!inside && !menu.hidden) setOpen(false);
}
addEventListener("pointerdown", closeFromOutside, { capture: true });
addEventListener("keydown", ({ key }) => key === "Escape" && !menu.hidden && setOpen(false));
