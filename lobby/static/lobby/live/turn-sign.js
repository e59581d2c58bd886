/** At one device: a frame in the colour of the person to move, and their name as the turn passes. */

import { html } from "../dom.js";
import { update } from "../frame/controls.js";
import { byId } from "../frame/page.js";
import { format, gettext } from "../i18n.js";
import { seatColour, seatMark } from "../shapes.js";

/** @type {HTMLElement | null} */
let sign = null;

/** @param {import("./session.js").Live} session */
function build({ handover }) {
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => handover.notePress(), true);
  }
  const element = html("div", { id: "turn-sign", class: "sh-turn-sign", "aria-hidden": "true" });
  byId("stage").after(element);
  return element;
}

/** @param {import("./session.js").Live} session */
export function showTurnSign(session) {
  if (!session.shared) return;
  sign ??= build(session);
  const seat = session.playing;
  sign.hidden = seat === null;
  if (seat === null) return;
  const words = format(gettext("%(name)s’s turn"), { name: session.shown.seats[seat].name });
  sign.style.setProperty("--seat", seatColour(seat));
  sign.toggleAttribute("data-passing", session.handover.isHolding);
  update(sign, [html("p", {}, seatMark(seat), html("span", {}, words))]);
}
