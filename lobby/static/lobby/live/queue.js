/** Shows what has happened in order and at the table's tempo, however fast it arrives. */

import { isSkipping, setPace, wait } from "../frame/tempo.js";
import { serverNow } from "./time.js";

/**
 * @typedef {import("./feed.js").Batch} Batch
 * @typedef {object} Viewer
 * @property {(batch: Batch) => Promise<void>} animate
 * @property {(batch: Batch) => void} jump shows the batch's end at once
 * @property {() => void} onDone the queue has run empty
 */

const COMPUTER_PAUSE_MS = 600;
const LONG_BACKLOG = 150; // more rows than a round of four computers makes
const LATE_MS = 2500;

export class Queue {
  /** @type {Batch[]} */
  #batches = [];
  /** @type {import("../messages.js").Table | null} */
  #newest = null;
  busy = false;

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
    document.addEventListener("visibilitychange", () => this.#hurryIfBehind());
  }

  /** @param {Batch} batch */
  push(batch) {
    const hadView = Boolean(this.#newest?.view);
    this.#newest = batch.table;
    if (!batch.rows.length && hadView) return;
    if (!hadView) return this.viewer.jump(batch);
    this.#batches.push(batch);
    if (this.busy) this.#hurryIfBehind();
    else this.#run();
  }

  /** Showing must not eat into a clock that the server has started. */
  #hurryIfBehind() {
    const { clock, stopped } = this.#newest ?? {};
    const late = clock && !stopped && serverNow() > clock.starts + LATE_MS;
    if (this.busy && (document.hidden || late || this.#batches.length > LONG_BACKLOG)) {
      setPace({ skipping: true });
    }
  }

  async #run() {
    this.busy = true;
    try {
      while (this.#batches.length) await this.#showNext();
    } finally {
      this.busy = false;
      setPace({ skipping: false });
      this.viewer.onDone();
    }
  }

  async #showNext() {
    this.#hurryIfBehind();
    const [batch] = this.#batches;
    const moves = batch.rows.filter((row) => row.events.length);
    if (moves.length === 1 && moves[0].cause === "computer") await wait(COMPUTER_PAUSE_MS);
    // Several moves in one batch were missed while offline, and come with no views between them.
    if (moves.length === 1 && !isSkipping()) {
      this.#batches.shift();
      return this.viewer.animate(batch);
    }
    const missed = this.#batches.splice(0, isSkipping() ? this.#batches.length : 1);
    const { table } = missed[missed.length - 1];
    this.viewer.jump({ rows: missed.flatMap(({ rows }) => rows), table });
  }
}
