/** What a replay calls its positions. Position n is the table after n moves. */

import { format, gettext } from "../i18n.js";

export class Labels {
  /**
   * @param {number} last the final position
   * @param {number[] | null} turns The turn under way at each position, for a game whose turns
   *   take several moves. There a single move is called a step, since the stage counts turns.
   */
  constructor(last, turns) {
    this.last = last;
    this.turns = turns;
  }

  /** The move that is due at a position. @param {number} position */
  decision(position) {
    if (!this.turns) return format(gettext("Move %(n)s"), { n: position + 1 });
    return format(gettext("Turn %(turn)s, step %(step)s"), this.#turnAt(this.turns, position));
  }

  /** @type {(position: number, reason: string) => string} */
  better(position, reason) {
    if (!this.turns) {
      return format(gettext("Better for move %(n)s: %(reason)s"), { n: position + 1, reason });
    }
    const text = gettext("Better in turn %(turn)s: %(reason)s");
    return format(text, { turn: this.turns[position], reason });
  }

  /**
   * @param {number} position
   * @param {boolean} reviewing whether the page shows a better move for the one that is due
   */
  counter(position, reviewing) {
    if (this.turns) {
      const text = gettext("Turn %(turn)s of %(total)s, step %(step)s");
      return format(text, { ...this.#turnAt(this.turns, position), total: this.turns[this.last] });
    }
    if (reviewing) return format(gettext("Before move %(n)s"), { n: position + 1 });
    return format(gettext("Move %(n)s of %(total)s"), { n: position, total: this.last });
  }

  /** @type {(turns: number[], position: number) => {turn: number, step: number}} */
  #turnAt(turns, position) {
    const turn = turns[position];
    return { turn, step: position - turns.indexOf(turn) + 1 };
  }
}
