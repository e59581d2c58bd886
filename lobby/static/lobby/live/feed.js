/** Turns messages that may be lost, late or repeated into every row once, in order. */

/**
 * @typedef {import("../contract.js").Row} Row
 * @typedef {import("../messages.js").Table} Table
 * @typedef {{rows: Row[], table: Table}} Batch new rows, and the table after the last of them
 */

export class Feed {
  /** @type {Table | null} */
  #newest = null;
  /** @type {Row[]} */
  #rows = [];
  #seq = 0;
  /** @type {number | null} the `after` of the sync that is under way */
  #asked = null;

  /**
   * @param {import("./socket.js").Socket} socket
   * @param {(batch: Batch) => void} onBatch
   */
  constructor(socket, onBatch) {
    this.socket = socket;
    this.onBatch = onBatch;
  }

  sync() {
    this.#asked = this.#seq;
    this.socket.send({ t: "sync", after: this.#seq });
  }

  /** @param {number} rev of a heartbeat */
  hearBeat(rev) {
    if (this.#asked !== null || rev > (this.#newest?.rev ?? -1)) this.sync();
  }

  /** @param {Omit<Table, "view">} table after a change that left the view as it was */
  receivePresence(table) {
    if (table.seq === this.#newest?.seq) {
      this.receive({ table: { ...table, view: this.#newest.view }, rows: [] });
    } else if (table.rev > (this.#newest?.rev ?? -1) && this.#asked === null) {
      this.sync();
    }
  }

  /** @param {{table: Table, rows: Row[], sync?: boolean}} message */
  receive({ table, rows, sync }) {
    // Only a restored backup turns a table back, and then nothing that we have is true.
    if (sync && table.seq < (this.#asked ?? 0)) return location.reload();
    if (sync) this.#asked = null;
    if (!this.#newest || table.rev >= this.#newest.rev) this.#newest = table;
    for (const row of rows) {
      if (row.seq !== this.#seq + 1) continue;
      this.#rows.push(row);
      this.#seq = row.seq;
    }
    const isWhole = this.#seq === this.#newest.seq;
    // A heartbeat can overtake a move and start a sync. Moves that arrive meanwhile still go on
    // one by one, or they would be logged without being shown.
    if (isWhole && (this.#asked === null || this.#rows.length)) {
      this.onBatch({ rows: this.#rows.splice(0), table: this.#newest });
    } else if (this.#asked === null) {
      this.sync();
    }
  }
}
