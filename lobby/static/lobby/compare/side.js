/** One of two games that stand side by side: the game's own table, with nothing to press. */

import { html } from "../dom.js";
import { prefs } from "../frame/prefs.js";
import { seatMark } from "../shapes.js";

/** @typedef {import("../replay/player.js").Film} Film */

const nothing = () => {};

/** The shell of a table that is only ever rendered. @returns {import("../contract.js").Shell} */
const stillShell = () => ({
  send: nothing,
  advice: async () => null,
  scaled: () => 0,
  wait: async () => {},
  reducedMotion: () => true,
  log: nothing,
  announce: nothing,
  sound: nothing,
  info: { show: nothing, hide: nothing },
  dialog: () => ({ close: nothing }),
  addTool: () => html("button", {}),
  seatElement: () => null,
  seatMark,
  ticker: html("ul", { class: "sh-ticker", "aria-hidden": "true" }),
  prefs,
});

export class Side {
  /**
   * @param {HTMLElement} element
   * @param {import("../frame/stage.js").Mount} mount
   * @param {Film} film
   */
  constructor(element, mount, film) {
    const part = (/** @type {string} */ name) =>
      /** @type {HTMLElement} */ (element.querySelector(name));
    this.film = film;
    this.scores = part(".sh-scores");
    this.game = mount(part(".sh-stage"), stillShell());
    /** For each step, its last frame. Where a turn takes several moves, a step is a turn. */
    this.steps = film.frames.flatMap((_, index) => (this.#endsAStep(index) ? [index] : []));
  }

  /** A game that is shorter than the other stays at its end. @param {number} step */
  show(step) {
    const { frames, seats, mode, kind } = this.film;
    const position = this.steps[Math.min(step, this.steps.length - 1)];
    const { view, scores, to_move } = frames[position];
    const names = seats.map(({ name }) => name);
    const toMove = position === frames.length - 1 ? null : to_move;
    // The person's own things stay in view, under their name.
    const you = seats.findIndex(({ computer }) => !computer);
    const watching = { you, shared: true, canAct: false, canAdvise: false, replay: true };
    this.game.render(view, { ...watching, toMove, names, mode, kind });
    const items = seats.map(({ name, computer }, seat) =>
      html(
        "li",
        { class: !computer && "is-you", title: name },
        seatMark(seat),
        html("span", { class: "sh-sr" }, name),
        ` ${scores[seat]}`,
      ),
    );
    this.scores.replaceChildren(...items);
  }

  /** @param {number} index */
  #endsAStep(index) {
    const { frames } = this.film;
    const { turnOf } = this.game;
    if (!turnOf || index === 0 || index === frames.length - 1) return true;
    return turnOf(frames[index].view) !== turnOf(frames[index + 1].view);
  }
}
