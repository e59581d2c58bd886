/** One browser at one table: what the server last said, and how much of it has been shown. */

import { complain, toast } from "../frame/notices.js";
import { page } from "../frame/page.js";
import { Stage } from "../frame/stage.js";
import { Countdown } from "./countdown.js";
import { Feed } from "./feed.js";
import { Handover } from "./handover.js";
import { Outbox } from "./outbox.js";
import { Queue } from "./queue.js";
import { Socket } from "./socket.js";
import { serverNow } from "./time.js";

/**
 * @typedef {import("../messages.js").Table} Table
 * @typedef {import("./feed.js").Batch} Batch
 * @typedef {Session & {table: Table, shown: Table}} Live a session that has heard of its table
 */

/** Sends `change` after every change, and `hello` and `chat` with the server's message. */
export class Session extends EventTarget {
  /** @type {Table | null} as the server last told it; presence and clocks follow this one */
  table = null;
  /** @type {Table | null} as far as it has been shown; the game follows this one */
  shown = null;
  /** @type {Stage | null} */
  stage = null;
  online = false;
  /** The server answers, but its clocks stand because another part of the site does not. */
  siteIsDown = false;
  /** @type {number | null} the code with which the server sent us away */
  refusal = null;
  /** @type {import("../contract.js").Row | null} */
  lastRow = null;
  /** Whether this tab has asked to leave the waiting room. */
  gettingUp = false;
  handover = new Handover(() => this.changed());
  #started = false;
  #tableSentAt = 0;
  #countdown = new Countdown();

  /** @param {import("../frame/stage.js").Mount} mount */
  constructor(mount) {
    super();
    this.mount = mount;
    this.socket = new Socket(`/ws/tables/${page.id}/?compact=1`, {
      onMessage: (message) => this.#receive(message),
      onDrop: (code) => this.#drop(code),
      isUrgent: () => this.clockRuns,
    });
    this.feed = new Feed(this.socket, (batch) => this.#hear(batch));
    this.outbox = new Outbox(this.socket, this.feed);
    this.queue = new Queue({
      animate: (batch) => this.#animate(batch),
      jump: (batch) => this.#jump(batch),
      onDone: () => this.changed(),
    });
  }

  /** The viewer's seat, or null for a spectator or a leaver. */
  get you() {
    const seat = this.table?.seats.findIndex(({ user, left }) => user === page.user && !left);
    return seat === undefined || seat < 0 ? null : seat;
  }

  /** Whether this browser plays for several people. */
  get shared() {
    return Boolean(this.table?.kind.at_one_device) && this.you !== null;
  }

  /** The seat that this browser plays now. At one device it follows the turn, as that is shown. */
  get playing() {
    if (!this.shared) return this.you;
    const mover = this.shown?.to_move ?? null;
    return mover !== null && this.table?.seats[mover].user === page.user ? mover : null;
  }

  get seat() {
    return this.you === null ? null : (this.table?.seats[this.you] ?? null);
  }

  get clockRuns() {
    return Boolean(this.table?.clock) && !this.table?.stopped;
  }

  /** What the clock of the seat to move reads now. */
  get clock() {
    return this.table && this.#countdown.read(this.table, serverNow());
  }

  get busy() {
    return this.queue.busy || this.outbox.waiting;
  }

  get yourTurn() {
    const seat = this.playing;
    return this.table?.status === "running" && seat !== null && this.table.to_move === seat;
  }

  get canAct() {
    return this.yourTurn && this.online && !this.busy && !this.handover.isHolding;
  }

  /** @returns {import("../contract.js").Context} */
  context(table = this.shown) {
    return {
      you: this.playing,
      shared: this.shared,
      toMove: table?.to_move ?? null,
      canAct: this.canAct,
      canAdvise: this.you !== null && table?.status === "running" && table.kind.has_advice,
      names: table?.seats.map(({ name }) => name) ?? [],
      mode: table?.mode ?? "",
      kind: table?.kind ?? null,
      replay: false,
    };
  }

  /**
   * Asks the server for an action. A refusal is shown, and gives null.
   * @param {string} action
   * @param {object} [fields]
   */
  act(action, fields) {
    return this.socket.act(action, fields).then((data) => data ?? {}, complain);
  }

  changed() {
    if (!this.queue.busy) this.shown = this.table;
    if (this.shared && !this.queue.busy) this.handover.follow(this.playing, !page.showingFactor);
    if (this.table && this.shown?.view) {
      this.stage?.render(this.shown.view, this.table.seats, this.context());
    }
    this.dispatchEvent(new Event("change"));
  }

  /** @param {import("./socket.js").Message} message */
  #receive(message) {
    if (message.now) this.#countdown.hear(message.now);
    if (message.table) this.#tableSentAt = message.now;
    if (message.t === "hello" || message.t === "beat") this.#setSiteDown(Boolean(message.down));
    if (message.t === "hello") this.feed.sync();
    if (message.t === "presence") this.feed.receivePresence(message.table);
    if (message.t === "table") this.feed.receive(/** @type {any} */ (message));
    if (message.t === "beat") this.feed.hearBeat(message.rev);
    if (message.t === "error" && this.outbox.refuse(message)) {
      toast(message.message, "danger");
      this.changed();
    }
    this.dispatchEvent(new CustomEvent(message.t, { detail: message }));
  }

  /** @param {boolean} isDown */
  #setSiteDown(isDown) {
    this.siteIsDown = isDown;
    this.#countdown.setStanding(isDown || !this.online, serverNow());
  }

  /** @param {number | null} code */
  #drop(code) {
    this.online = false;
    this.#countdown.setStanding(true, serverNow());
    this.refusal = code;
    this.outbox.doubt();
    this.dispatchEvent(new Event("drop"));
    this.changed();
  }

  /** @param {Batch} batch */
  #hear(batch) {
    this.online = true;
    this.#countdown.hearTable(this.#tableSentAt);
    this.#countdown.setStanding(this.siteIsDown, serverNow());
    this.refusal = null;
    this.table = batch.table;
    this.lastRow = batch.rows.at(-1) ?? this.lastRow;
    this.outbox.hear(batch);
    this.queue.push(batch);
    this.dispatchEvent(new CustomEvent("rows", { detail: batch.rows }));
    this.changed();
  }

  /** @param {Batch} batch */
  async #animate({ rows, table }) {
    const context = this.context(table);
    // The game must know that its buttons are off before it starts to show the row.
    this.changed();
    for (const row of rows) {
      if (row.events.length) await this.stage?.animate(row, table.view, context);
      else this.stage?.logRows([row], context, true);
    }
    this.shown = table;
    this.changed();
  }

  /** @param {Batch} batch */
  #jump({ rows, table }) {
    const fresh = this.shown !== null;
    this.shown = table;
    if (!table.view) return;
    this.stage ??= new Stage(this.mount, {
      send: (move) => this.#send(move),
      advice: () => this.#advice(),
    });
    // Seats are drawn by lot at the start, so rows from before it name the wrong people.
    const start = this.#started ? 0 : rows.findIndex(({ cause }) => cause === "start");
    this.#started = true;
    this.changed();
    this.stage.logRows(rows.slice(Math.max(start, 0)), this.context(), fresh);
  }

  /** @param {import("../contract.js").Move} move */
  #send(move) {
    if (!this.canAct || !this.table) return;
    this.outbox.send(this.table.seq, move);
    this.changed();
  }

  async #advice() {
    const advice = await this.act("advice");
    return advice && advice.seq === this.table?.seq && this.canAct ? advice : null;
  }
}
