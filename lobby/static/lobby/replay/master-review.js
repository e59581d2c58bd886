/** The master's review as far as the server has got, and the seat that the reader looks at. */

import { page, request } from "../frame/page.js";

/**
 * @typedef {"best" | "good" | "inaccuracy" | "mistake" | "blunder"} Mark
 *
 * @typedef {object} Option
 * @property {import("../contract.js").Advice} advice
 * @property {number} chance the mover's, from 0 to 1
 * @property {number | null} rank from 1; null for a played move that is not among the best
 * @property {boolean} is_played
 *
 * @typedef {object} Verdict
 * @property {number} seat
 * @property {number} loss
 * @property {Mark | null} mark null for a forced move
 * @property {Option[]} options
 * @property {boolean} by_stand_in
 *
 * @typedef {object} Entry Move `number` and the draws after it. The first and last have no move.
 * @property {number} number
 * @property {number[]} chances before it
 * @property {number[]} luck
 * @property {Verdict | null} verdict
 *
 * @typedef {Record<"start" | "luck" | "own" | "stand_in" | "others" | "rest" | "end", number>} Split
 *
 * @typedef {object} Summary of one seat; it names moves by their number
 * @property {Split} split in hundredths
 * @property {string} sentence
 * @property {number[]} findings
 * @property {number[]} exercises
 * @property {number | null} luckiest
 * @property {number | null} unluckiest
 */

const POLL_MS = 800;
const RETRY_MS = 4000;

/** Sends `change` when it has learnt more, or the reader has chosen another seat. */
export class MasterReview extends EventTarget {
  /** @type {"unknown" | "none" | "compiling" | "working" | "failed" | "finished"} */
  status = "unknown";
  /** The position at which it begins. Earlier moves came from another game. */
  first = 0;
  total = 0;
  /** @type {Entry[]} */
  entries = [];
  /** @type {Summary[]} */
  seats = [];
  isPlayedOut = true;
  #timer = 0;

  /** @param {number} seat */
  constructor(seat) {
    super();
    this.seat = seat;
  }

  get isUnderWay() {
    return this.status === "working" || this.status === "compiling";
  }

  /** Asks how far it is, and goes on asking while it is under way. */
  async poll() {
    try {
      await this.#ask();
    } catch {
      this.#pollIn(RETRY_MS);
    }
  }

  /** Throws what a player can read. */
  start() {
    return this.#ask({});
  }

  /** @param {number} seat */
  choose(seat) {
    this.seat = seat;
    this.dispatchEvent(new Event("change"));
  }

  /** The move that led to a position, with its draws. @type {(number: number) => Entry | undefined} */
  entry(number) {
    return this.entries[number - this.first];
  }

  /** @param {Record<string, string>} [form] */
  async #ask(form) {
    const since = this.entries.length;
    const { review } = await (await request(`${page.urls.chances}?since=${since}`, form)).json();
    // The answer to an earlier question may come late.
    if (this.status === "finished" || (!review && this.status !== "unknown")) return;
    this.status = review?.status ?? "none";
    if (review) {
      this.entries.splice(since, review.entries.length, ...review.entries);
      Object.assign(this, { first: review.first, total: review.total, seats: review.seats ?? [] });
      this.isPlayedOut = review.is_played_out ?? true;
    }
    this.dispatchEvent(new Event("change"));
    if (this.isUnderWay) this.#pollIn(POLL_MS);
  }

  /** @param {number} ms */
  #pollIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.poll(), ms);
  }
}
