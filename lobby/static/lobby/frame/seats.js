/** The chips in the top bar, one for each seat. */

import { html } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { icon } from "../icons.js";
import { seatColour, seatMark } from "../shapes.js";
import { update } from "./controls.js";
import { byId, page } from "./page.js";

/**
 * @typedef {import("../messages.js").Seat} Seat
 * @typedef {{id: string, icon: import("../icons.js").IconName, text: string}} Standing
 */

/** @type {HTMLElement[]} */
let chips = [];

/** @param {number} seat */
export const seatElement = (seat) => chips[seat] ?? null;

/** @param {string} level */
const levelName = (level) => page.computerLabels[level] ?? level;

/**
 * A character's portrait. A person's seat has none, even while a computer plays it.
 * @param {Seat} seat
 */
export function face({ computer, name }) {
  const src = computer && page.faces[name];
  return src ? html("img", { class: "sh-face", src, alt: "" }) : null;
}

/** @type {(seat: Seat) => Standing | null} */
export function standing(seat) {
  if (seat.left && seat.lost_by) {
    const text = seat.lost_by === "resigned" ? gettext("resigned") : gettext("out of time");
    return { id: "left", icon: "flag", text };
  }
  if (seat.left) return { id: "left", icon: "leave", text: pgettext("seat", "left") };
  if (seat.stand_in) return { id: "stand-in", icon: "computer", text: gettext("stand-in") };
  if (seat.computer) return { id: "computer", icon: "computer", text: levelName(seat.computer) };
  if (seat.away) return { id: "away", icon: "offline", text: gettext("away") };
  if (seat.idle) return { id: "idle", icon: "clock", text: gettext("idle") };
  return null;
}

/** @type {(index: number, onPress?: (seat: number) => void) => HTMLElement} */
function buildChip(index, onPress) {
  return html(
    onPress ? "button" : "div",
    {
      class: "sh-seat",
      "data-seat": index,
      style: { "--seat": seatColour(index) },
      ...(onPress && { type: "button", onclick: () => onPress(index) }),
    },
    html("span", { class: "sh-who" }),
    html("span", { class: "sh-clock", role: "timer", hidden: true }),
    html("span", { class: "sh-stats" }),
    html("span", { class: "sh-time-left" }),
  );
}

/**
 * @param {Seat[]} seats
 * @param {import("../contract.js").GameTable<any>} game
 * @param {any} view
 * @param {import("../contract.js").Context} context
 */
export function showSeats(seats, game, view, { you, toMove, shared }) {
  if (chips.length !== seats.length) {
    chips = seats.map((_, index) => buildChip(index, game.onSeat?.bind(game)));
    byId("seats").replaceChildren(...chips.map((chip) => html("li", {}, chip)));
  }
  seats.forEach((seat, index) => {
    const chip = chips[index];
    const [who, , stats] = chip.children;
    const state = standing(seat);
    chip.dataset.state = state?.id ?? "here";
    chip.ariaCurrent = index === toMove ? "true" : null;
    chip.classList.toggle("is-you", index === you);
    chip.title = state ? `${seat.name} (${state.text})` : seat.name;
    update(who, [
      face(seat),
      seatMark(index),
      html("span", { class: "sh-name" }, seat.name),
      index === you && !shared && html("span", { class: "sh-you" }, gettext("you")),
      state && html("span", { class: "sh-state" }, icon(state.icon), html("span", {}, state.text)),
      index === toMove && html("span", { class: "sh-sr" }, gettext("to move")),
    ]);
    const figures = game.seatStats(view, index);
    update(stats, figures instanceof DocumentFragment ? [...figures.childNodes] : [figures]);
  });
}
