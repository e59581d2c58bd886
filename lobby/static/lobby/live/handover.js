/** At one device: the moment between two people, in which no press counts. */

const HANDOVER_MS = 900;
const QUIET_MS = 400; // a run of taps must have ended for this long

export class Handover {
  /** @type {number | null} the seat that had the device last */
  #seat = null;
  #until = 0;
  #timer = 0;
  #onEnd;
  isHolding = false;

  /** @param {() => void} onEnd */
  constructor(onEnd) {
    this.#onEnd = onEnd;
  }

  /**
   * @param {number | null} seat the person to move; null while a computer is
   * @param {boolean} isInstant on a site that shows everything at once, nothing is held up
   */
  follow(seat, isInstant) {
    if (seat === null || seat === this.#seat) return;
    this.#seat = seat;
    if (!isInstant) this.#holdFor(HANDOVER_MS);
  }

  /** Whoever is still tapping has not seen that the turn has passed. */
  notePress() {
    if (this.isHolding) this.#holdFor(QUIET_MS);
  }

  /** @param {number} ms */
  #holdFor(ms) {
    const now = performance.now();
    this.#until = Math.max(this.#until, now + ms);
    this.isHolding = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.isHolding = false;
      this.#onEnd();
    }, this.#until - now);
  }
}
