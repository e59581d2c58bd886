/** Who watches the table: a line in the panel, and their number on the drawer's handle. */

import { html } from "../dom.js";
import { update } from "../frame/controls.js";
import { byId, page } from "../frame/page.js";
import { format, gettext } from "../i18n.js";
import { icon } from "../icons.js";

/** @typedef {{count: number, people: {user: number, name: string}[], now: number}} Spectators */

/** @param {Spectators} spectators */
function sentence({ count, people }) {
  const friends = people.filter(({ user }) => page.friends.includes(user));
  const names = [...new Set([...friends, ...people])].map(({ name }) => name).join(", ");
  const more = count - people.length;
  if (!more) return format(gettext("Watching: %(names)s"), { names });
  return format(gettext("Watching: %(names)s and %(more)s more"), { names, more });
}

/** @param {import("./session.js").Session} session */
export function showSpectators(session) {
  const line = html("p", { id: "spectators", class: "sh-spectators", hidden: true });
  const badge = html("span", { id: "spectator-count", class: "sh-eyes", hidden: true });
  byId("panel-body").append(line);
  byId("drawer-toggle").append(badge);
  let latest = 0;

  // A server whose clock was set back must not leave the list frozen.
  session.addEventListener("hello", () => {
    latest = 0;
  });
  session.addEventListener("spectators", (event) => {
    /** @type {Spectators} */
    const spectators = /** @type {CustomEvent} */ (event).detail;
    // Lists from two web processes may overtake each other.
    if (spectators.now < latest) return;
    latest = spectators.now;
    line.hidden = badge.hidden = spectators.count === 0;
    line.title = sentence(spectators);
    line.replaceChildren(icon("eye"), html("span", {}, line.title));
    update(badge, [icon("eye"), `${spectators.count}`]);
  });
}
