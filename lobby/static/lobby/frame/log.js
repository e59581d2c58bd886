/** The table's log, grouped by turn, and the ticker that repeats its last lines. */

import { html } from "../dom.js";
import { format, gettext } from "../i18n.js";
import { seatMark } from "../shapes.js";
import { announce } from "./announce.js";
import { countEntry, following, setDrawer } from "./drawer.js";
import { byId } from "./page.js";

/**
 * @typedef {import("../contract.js").Row} Row
 * @typedef {{text: string, seat?: number, note?: boolean, seq?: number}} Words a note is about the table itself
 * @typedef {Words & import("../contract.js").Illustration} Line
 */

const TICKER_LINES = 2;

const list = byId("log");
export const ticker = html("ul", { class: "sh-ticker", "aria-hidden": "true" });

/** A long game has hundreds of pictures, and a replay writes its log anew at every jump. */
const undrawn = /** @type {WeakMap<Element, () => Node>} */ (new WeakMap());
const inView = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      target.replaceChildren(undrawn.get(target)?.() ?? "");
      inView.unobserve(target);
    }
  },
  { root: list, rootMargin: "200px" },
);

/** @param {() => Node} picture */
function frameFor(picture) {
  const frame = html("span", { class: "sh-line-picture", "aria-hidden": "true" });
  undrawn.set(frame, picture);
  inView.observe(frame);
  return frame;
}

/** @param {Words} line */
function wordsOf({ text, seat }) {
  const mark = typeof seat === "number" ? seatMark(seat) : html("span", { class: "sh-mark" });
  return [mark, html("span", { class: "sh-words" }, text)];
}

/** @type {(show: () => void, parts: Node[]) => HTMLElement} */
function leadingTo(show, parts) {
  function onclick() {
    // An open drawer would cover the place.
    if (byId("drawer-toggle").offsetParent) {
      setDrawer(false);
      byId("drawer-toggle").focus();
    }
    show();
  }
  const title = gettext("Show on the board");
  return html("button", { class: "sh-line", type: "button", tabindex: -1, title, onclick }, parts);
}

/** @param {Line} line */
function draw(line) {
  const { note, seq, startsTurn, number, picture, show } = line;
  const parts = [...wordsOf(line), ...(picture ? [frameFor(picture)] : [])];
  const content = show ? leadingTo(show, parts) : html("div", { class: "sh-line" }, parts);
  if (number) content.dataset.number = `${number}`;
  const look = note ? "is-note" : startsTurn && (picture ? "is-turn" : "is-turn is-heading");
  return html("li", { class: look, "data-seq": seq }, content);
}

// The log is one stop for Tab, however long it is. The arrows go from line to line.
list.addEventListener("keydown", (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const buttons = [...list.querySelectorAll("button")];
  if (!step || !buttons.length) return;
  event.preventDefault();
  const index = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
  (index < 0 ? buttons.at(-1) : buttons[index + step])?.focus();
});

/**
 * @param {Line[]} lines
 * @param {boolean} fresh whether they are news, to be announced and counted
 */
export function write(lines, fresh) {
  if (!lines.length) return;
  following(list, () => list.append(...lines.map(draw)));
  ticker.append(...lines.slice(-TICKER_LINES).map((line) => html("li", {}, wordsOf(line))));
  while (ticker.childElementCount > TICKER_LINES) ticker.firstElementChild?.remove();
  if (!fresh) return;
  for (const _ of lines) countEntry();
  // After a long absence, the last few lines say enough.
  for (const { text } of lines.slice(-8)) announce(text);
}

export function clearLog() {
  inView.disconnect();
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
