/** The table's log in words, and the ticker that repeats its last lines. */

import { html } from "../dom.js";
import { format, gettext } from "../i18n.js";
import { seatMark } from "../shapes.js";
import { announce } from "./announce.js";
import { countEntry, following } from "./drawer.js";
import { byId } from "./page.js";

/**
 * @typedef {import("../contract.js").Row} Row
 * @typedef {{text: string, seat?: number, note?: boolean, seq?: number}} Line a note is about the table itself
 */

const TICKER_LINES = 2;

const list = byId("log");
export const ticker = html("ul", { class: "sh-ticker", "aria-hidden": "true" });

/** @param {Line} line */
function draw({ text, seat, note, seq }) {
  const mark = typeof seat === "number" ? seatMark(seat) : html("span", { class: "sh-mark" });
  return html("li", { class: note && "is-note", "data-seq": seq }, mark, html("span", {}, text));
}

/**
 * @param {Line[]} lines
 * @param {boolean} fresh whether they are news, to be announced and counted
 */
export function write(lines, fresh) {
  if (!lines.length) return;
  following(list, () => list.append(...lines.map(draw)));
  ticker.append(...lines.slice(-TICKER_LINES).map(draw));
  while (ticker.childElementCount > TICKER_LINES) ticker.firstElementChild?.remove();
  if (!fresh) return;
  for (const _ of lines) countEntry();
  // After a long absence, the last few lines say enough.
  for (const { text } of lines.slice(-8)) announce(text);
}

export function clearLog() {
  list.replaceChildren();
  ticker.replaceChildren();
}

/**
 * What a row of a game that has started says besides its events.
 * @param {Row} row
 * @param {string[]} names
 * @returns {Line[]}
 */
export function notesOn({ cause, seat }, names) {
  /** @type {Record<string, string | undefined>} */
  const texts = {
    start: gettext("The game begins."),
    timeout: gettext("Time ran out for %(name)s. The computer made the move."),
    order: gettext("%(name)s left a standing order for this."),
    leave: gettext("%(name)s has left the table."),
    resign: gettext("%(name)s resigned."),
    flag: gettext("%(name)s ran out of time."),
    abort:
      seat === null
        ? gettext("The game was aborted.")
        : gettext("%(name)s did not come, so the game was aborted."),
  };
  const text = texts[cause];
  if (!text || (cause === "leave" && seat === null)) return [];
  if (seat === null || cause === "start") return [{ text, note: true }];
  return [{ text: format(text, { name: names[seat] }), seat, note: true }];
}
