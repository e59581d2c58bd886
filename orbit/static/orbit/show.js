/** Shows the events of one move, leading from the view before it to the view after it. */

import { html } from "../lobby/dom.js";
import { cardFace } from "./art/card.js";
import { spot } from "./board/effects.js";
import { SCENES } from "./board/scenes.js";
import { CARDS } from "./facts.js";
import { seatStats } from "./panels/seats.js";
import { SOUNDS } from "./sounds.js";
import { describe } from "./words/log.js";

/** @typedef {import("./types.js").GameEvent} GameEvent */

const UNSPOKEN = ["reveal", "follow"]; // too quick to read in the task line

export class Show {
  #waited = 0;
  /** @type {HTMLElement | null} */
  #banner = null;

  /**
   * @param {import("./table.js").Table} table
   * @param {import("./types.js").View} before
   * @param {import("./types.js").Context} context
   */
  constructor(table, before, context) {
    this.table = table;
    this.shell = table.shell;
    this.board = table.board;
    this.effects = table.effects;
    this.pressed = table.pressed;
    this.context = context;
    /** The table as it stands between two events. */
    this.view = structuredClone(before);
  }

  /** @param {GameEvent[]} events */
  async run(events) {
    try {
      for (const event of events) await this.#play(event);
    } finally {
      this.clearBanner();
    }
  }

  /** @param {GameEvent} event */
  async #play(event) {
    const { type, card, purses, ms } = event;
    const hired = type === "take" && CARDS[card].type === "person";
    const words = describe(event, this.context);
    if (words && !UNSPOKEN.includes(type)) this.table.controls.task.textContent = words.text;
    this.shell.log(event);
    this.shell.sound(SOUNDS[hired ? "hire" : type] ?? []);

    this.#waited = 0;
    await SCENES[type]?.(event, this);
    await this.wait(ms - this.#waited);
    this.view.seats.forEach((seat, index) => {
      seat.coins = purses?.[index] ?? seat.coins;
    });
    if (type !== "reveal") this.clearBanner();
    this.paint(200);
  }

  /** Waits a part of the event's time. @param {number} ms */
  wait(ms) {
    this.#waited += ms;
    return this.shell.wait(ms);
  }

  /** @param {number} [ms] how long cards take to slide to their places */
  paint(ms = 0) {
    this.board.paint(this.view, this.context, this.effects.moving(ms));
    for (const seat of this.view.seats.keys()) {
      this.shell
        .seatElement(seat)
        ?.querySelector(".o-stats")
        ?.replaceWith(seatStats(this.view, seat));
    }
  }

  /** Holds a card up in the middle of the window, and returns it. @param {string} card */
  present(card) {
    return this.proclaim("bare", "", [], card);
  }

  /**
   * Puts a banner over the bay until the event is over.
   * @param {string} kind
   * @param {string} title
   * @param {string[]} lines
   * @param {string} [card]
   * @returns {HTMLElement} the card on it
   */
  proclaim(kind, title, lines, card) {
    const face = card ? cardFace(card) : html("span", { hidden: true });
    const words = html(
      "div",
      {},
      html("strong", {}, title),
      lines.map((line) => html("p", {}, line)),
    );
    this.clearBanner();
    if (title) this.table.controls.task.textContent = title;
    // The log announces the same to a screen reader.
    this.#banner = html(
      "div",
      { class: "o-banner", "data-kind": kind, "aria-hidden": "true" },
      face,
      words,
    );
    this.board.window.append(this.#banner);
    this.effects.fadeIn(card ? words : this.#banner, 180);
    return face;
  }

  clearBanner() {
    this.#banner?.remove();
  }

  /** Where a seat's coins are shown. @param {number} seat */
  purseOf(seat) {
    const holder = seat === this.context.you ? this.board.purse : this.shell.seatElement(seat);
    return (
      holder?.querySelector('[data-figure="coins"]') ?? this.board.window
    ).getBoundingClientRect();
  }

  /** Where a seat's card lies: in the crew's panel, or else in its chip. @type {(seat: number, card: string) => HTMLElement | DOMRect} */
  home(seat, card) {
    const { crew, window } = this.board;
    const slot = seat === (this.context.you ?? this.view.active) && crew.find(card);
    if (!slot) return spot(this.shell.seatElement(seat) ?? window, 28);
    crew.bringIntoView(slot);
    return slot;
  }

  /**
   * Flies coins to a seat, or from it if the amount is negative.
   * @param {number} seat
   * @param {number} amount
   * @param {DOMRect} other where they come from or go to
   * @param {number} ms
   * @param {number} [besides] a further change, whose coins fly elsewhere
   */
  pay(seat, amount, other, ms, besides = 0) {
    const purse = this.purseOf(seat);
    if (amount > 0) this.effects.coins(amount, other, purse, ms);
    else this.effects.coins(-amount, purse, other, ms);
    this.effects.change(amount + besides, purse, ms);
  }

  /** Sends the whole bay to the discard. @type {(count: number, ms: number) => void} */
  sweep(count, ms) {
    const discard = spot(this.board.discard, 24);
    for (const slot of this.board.bay.slots) {
      this.effects.card(slot.dataset.card ?? "", slot.getBoundingClientRect(), discard, ms);
    }
    Object.assign(this.view, { bay: [], waiting: null, discard: this.view.discard + count });
    this.paint();
  }
}
