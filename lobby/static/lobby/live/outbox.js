/** The player's move on its way: sent again until the table has it or has refused it. */

const PATIENCE_MS = 3000;

export class Outbox {
  /** @type {{t: "move", id: number, seq: number, move: object} | null} */
  #pending = null;
  #timer = 0;
  #inDoubt = false;

  /**
   * @param {import("./socket.js").Socket} socket
   * @param {import("./feed.js").Feed} feed
   */
  constructor(socket, feed) {
    this.socket = socket;
    this.feed = feed;
  }

  get waiting() {
    return this.#pending !== null;
  }

  /** @type {(seq: number, move: object) => void} */
  send(seq, move) {
    this.#pending = { t: "move", id: this.socket.nextId(), seq, move };
    this.#inDoubt = false;
    this.socket.send(this.#pending);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#enquire(), PATIENCE_MS);
  }

  /** The connection dropped, so the move may or may not have arrived. */
  doubt() {
    this.#inDoubt = true;
  }

  /** @param {import("./feed.js").Batch} batch */
  hear({ rows, table }) {
    if (!this.#pending) return;
    if (table.status !== "running" || rows.some((row) => row.move)) return this.#clear();
    // Someone's leaving makes our number stale, but the decision is still the same one.
    if (this.#inDoubt || table.seq !== this.#pending.seq) this.send(table.seq, this.#pending.move);
  }

  /**
   * @param {Record<string, any>} error
   * @returns {boolean} whether the player should hear of it
   */
  refuse({ id, error }) {
    if (id === null || id === undefined) return true;
    if (id !== this.#pending?.id) return false;
    if (error === "stale_seq") {
      this.feed.sync();
      return false;
    }
    this.#clear();
    return true;
  }

  #enquire() {
    this.doubt();
    this.socket.probe();
    this.feed.sync();
  }

  #clear() {
    clearTimeout(this.#timer);
    this.#pending = null;
  }
}
