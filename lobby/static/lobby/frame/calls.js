/** A tournament's table that waits for the player, who is at another table or in a replay. */

import { gettext } from "../i18n.js";
import { showCall } from "./notices.js";
import { page } from "./page.js";
import { SOUNDS, sound } from "./sound.js";

/** @typedef {{href: string, tournament: string, text: string}} Call */

/** @type {Call | null} */
let call = null;

export const currentCall = () => call;

/** @param {DocumentFragment} list what awaits the player, as the site's header shows it */
export function hearCalls(list) {
  const links = /** @type {NodeListOf<HTMLAnchorElement>} */ (list.querySelectorAll("a.call"));
  const link = [...links].find((each) => each.getAttribute("href") !== page.urls.table);
  const href = link?.getAttribute("href");
  if (href && href !== call?.href) sound(SOUNDS.turn);
  const text = link?.querySelector("b")?.textContent ?? "";
  call = link && href ? { href, tournament: link.dataset.tournamentId ?? "", text } : null;
  showCall(
    call && {
      id: "call",
      icon: "flag",
      text: `${text}. ${link?.querySelector("b + span")?.textContent}`,
      actions: [{ id: "call", label: gettext("Go there"), href: call.href, look: "primary" }],
    },
  );
}
