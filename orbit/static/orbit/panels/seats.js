/** What is shown of each seat: its figures, its last move and its whole crew. */

import { html } from "../../lobby/dom.js";
import { format, gettext } from "../../lobby/i18n.js";
import { figure, portrait, sign } from "../art/sprites.js";
import { cardButton } from "../board/row.js";
import { CARDS } from "../facts.js";
import { describe } from "../words/log.js";
import { cards, coins, lasers, points } from "../words/terms.js";

/**
 * @typedef {import("../types.js").View} View
 * @typedef {import("../types.js").GameEvent} GameEvent
 */

/** @param {import("../types.js").Seat} seat */
export const purse = (seat) => [
  figure("points", seat.vp, points(seat.vp)),
  figure("coins", seat.coins, coins(seat.coins)),
  figure("laser", seat.lasers, lasers(seat.lasers)),
];

/** The figures in a seat's chip. @type {(view: View, index: number) => HTMLElement} */
export function seatStats(view, index) {
  const seat = view.seats[index];
  const done = seat.missions.length;
  return html(
    "span",
    { class: "o-stats" },
    purse(seat),
    html(
      "span",
      { class: "o-honours" },
      done > 0 && figure("mission", done, format(gettext("Missions: %(n)s"), { n: done })),
      index === view.start &&
        view.seats.length > 1 &&
        figure("start", "", gettext("Starting seat")),
    ),
  );
}

/** A seat's whole crew, for a dialog that stays open while the game goes on. */
export class CrewSheet {
  element = html("div", { class: "o-sheet", "data-place": "crew" });
  #purse = html("div", { class: "o-purse" });
  #cards = html("div", { class: "o-spread" });
  /** @type {string | null} */
  #shown = null;

  /**
   * @param {View} view
   * @param {number} seat
   */
  constructor(view, seat) {
    this.seat = seat;
    this.element.append(this.#purse, this.#cards);
    if (seat === view.start && view.seats.length > 1) {
      this.#purse.after(html("p", {}, gettext("This seat began the game.")));
    }
    this.paint(view);
  }

  /** @param {View} view */
  paint(view) {
    const seat = view.seats[this.seat];
    const size = seat.crew.length;
    this.#purse.replaceChildren(...purse(seat), figure("crew", size, cards(size)));
    const ids = [...seat.crew, ...seat.missions];
    if (`${ids}` === this.#shown) return;
    this.#shown = `${ids}`;
    const nobody = html("p", { class: "muted" }, gettext("Nobody hired yet"));
    this.#cards.replaceChildren(...(ids.length ? ids.map(cardButton) : [nobody]));
  }
}

/** @type {(event: GameEvent) => (Node | string)[]} */
function token({ type, card: id, amount }) {
  if (type === "jam" || type === "mission") return [sign(type)];
  if (type !== "take") return ["–"];
  const card = CARDS[id];
  const attributes = { "data-theme-of": card.corporation ?? card.role };
  if (card.type === "person")
    return [html("span", { ...attributes, class: "o-face" }, portrait(card.role))];
  return [html("span", attributes, sign(card.corporation)), `+${amount}`];
}

/** Each seat's last move, kept in view until its next one. */
export class LastMoves {
  element = html("p", { class: "o-last-moves" });
  /** @type {Set<number>} the seats that have a mark from this turn */
  #marked = new Set();

  /** @param {import("../types.js").Shell} shell */
  constructor(shell) {
    this.shell = shell;
  }

  /** @type {(event: GameEvent, context: import("../types.js").Context) => void} */
  note(event, context) {
    if (event.type === "turn") this.#marked.clear();
    if (!["take", "jam", "mission", "pass"].includes(event.type)) return;
    // Ending one's trading says less than the card that was taken before it.
    if (event.type === "pass" && this.#marked.has(event.seat)) return;
    this.#marked.add(event.seat);
    const words = describe(event, context)?.text;
    this.element.querySelector(`[data-of="${event.seat}"]`)?.remove();
    this.element.append(
      html(
        "span",
        {
          "data-of": event.seat,
          role: "img",
          "aria-label": words,
          title: words,
          style: { order: event.seat },
        },
        this.shell.seatMark(event.seat),
        token(event),
      ),
    );
  }

  clear() {
    this.#marked.clear();
    this.element.replaceChildren();
  }
}
