/** What the clock on screen reads. It runs only while the server is known to be counting too. */

const LOW_MS = 10_000;
const UNHEARD_MS = 5000; // while a clock runs, the server is heard every 4 seconds
const LONGEST_CATCH_UP_MS = 10_000;

/**
 * @typedef {import("../messages.js").Table} Table
 * @typedef {import("../messages.js").Clock} Clock
 *
 * @typedef {object} Reading
 * @property {"waiting" | "running" | "low" | "grace"} phase `waiting` until all has been shown
 * @property {number} seconds left in this phase, rounded up
 * @property {number} share of the time that is left, from 1 to 0
 */

/** @type {(clock: Clock, time: number) => Reading} */
export function readingAt(clock, time) {
  const grace = time >= clock.ends;
  const [from, until] = grace ? [clock.ends, clock.grace_ends] : [clock.starts, clock.ends];
  const left = Math.max(0, until - Math.max(time, from));
  const counting = left <= LOW_MS ? "low" : "running";
  return {
    phase: time < clock.starts ? "waiting" : grace ? "grace" : counting,
    // Only the server can say that time is up, and until it does a move still counts.
    seconds: Math.max(1, Math.ceil(left / 1000)),
    share: left / Math.max(1, until - from),
  };
}

/** All times are the server's. */
export class Countdown {
  #runsUntil = 0;
  #isStanding = true;
  #shown = { decision: "", elapsed: 0 };

  /** @param {number} now of a message. The clock may run a little beyond it. */
  hear(now) {
    if (!this.#isStanding) this.#runsUntil = Math.max(this.#runsUntil, now + UNHEARD_MS);
  }

  /** @param {number} now of a table that has arrived, with any downtime until then given back */
  hearTable(now) {
    this.#runsUntil = Math.max(this.#runsUntil, now);
  }

  /**
   * @param {boolean} isStanding whether the page is cut off, or the site is down
   * @param {number} now
   */
  setStanding(isStanding, now) {
    if (isStanding === this.#isStanding) return;
    this.#isStanding = isStanding;
    this.#runsUntil = isStanding ? Math.min(this.#runsUntil, now) : now + UNHEARD_MS;
  }

  /** @type {(table: Table, now: number) => Reading | null} */
  read({ clock, stopped, seq }, now) {
    if (!clock) return null;
    const decision = `${seq} ${Math.round((clock.grace_ends - clock.starts) / 1000)}`;
    const elapsed = (stopped?.at ?? Math.min(now, this.#runsUntil)) - clock.starts;
    // It takes seconds to notice an outage, and the server gives those back too. Rather than
    // jumping back, the clock waits until they have passed.
    const ahead = decision === this.#shown.decision ? this.#shown.elapsed - elapsed : 0;
    if (ahead <= 0 || ahead > LONGEST_CATCH_UP_MS) this.#shown = { decision, elapsed };
    return readingAt(clock, clock.starts + this.#shown.elapsed);
  }
}
