/** Keeps a repeated press from reaching a control that has taken the place of the pressed one. */

const REPEAT_MS = 800; // longer than a slow double click
const NOTICE_MS = 400; // to see that the table now asks something else
const PATIENCE_MS = 3000; // until then, a player who waits for the table may press again
const SAME_PLACE_PX = 32;

/**
 * @typedef {object} Press
 * @property {{x: number, y: number} | null} point null for a key
 * @property {object} control
 * @property {string} [move] a button keeps its element when its move changes
 */

/** @type {(a: Press["point"], b: Press["point"]) => boolean} */
const samePlace = (a, b) => (a && b ? Math.hypot(a.x - b.x, a.y - b.y) <= SAME_PLACE_PX : a === b);

/** Times are in milliseconds. A press elsewhere, or on the same control, is never held up. */
export class RepeatGuard {
  /** @type {Press | null} */
  #last = null;
  #pressedAt = 0;
  until = 0;

  /** Whether this press counts. @type {(press: Press, now: number) => boolean} */
  admit(press, now) {
    const last = this.#last;
    const replaced = last && (last.control !== press.control || last.move !== press.move);
    if (replaced && now < this.until && samePlace(last.point, press.point)) return false;
    this.#last = press;
    this.#pressedAt = now;
    this.until = now + REPEAT_MS;
    return true;
  }

  /** The table shows a new decision. @param {number} now */
  decisionShown(now) {
    if (now < this.#pressedAt + PATIENCE_MS) this.until = Math.max(this.until, now + NOTICE_MS);
  }

  /** Whether this button was just pressed for another move. @type {(control: object, move: string, now: number) => boolean} */
  holds(control, move, now) {
    return now < this.until && this.#last?.control === control && this.#last.move !== move;
  }

  /** The player has aimed anew. Returns whether that ends a hold. @param {number} now */
  release(now) {
    const held = this.#last !== null && now < this.until;
    this.#last = null;
    return held;
  }
}
