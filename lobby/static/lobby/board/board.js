/** A game's real table without a socket: it shows frames, and lets a seat act on the last one. */

import { clearLog } from "../frame/log.js";
import { complain } from "../frame/notices.js";
import { byId } from "../frame/page.js";
import { loadGame, Stage } from "../frame/stage.js";
import { setPace } from "../frame/tempo.js";
import { addCommonTools } from "../frame/tools.js";

/**
 * @typedef {import("../contract.js").Advice} Advice
 * @typedef {import("../contract.js").Move} Move
 *
 * @typedef {object} Frame as `lobby/board/frames.py` makes it
 * @property {import("../contract.js").Row} row that led here
 * @property {any} view
 * @property {number | null} to_move null once the game is over, and while a draw is due
 * @property {number[]} scores
 * @property {boolean} [draw_due]
 *
 * @typedef {object} Setup
 * @property {{name: string, computer?: string | null}[]} seats
 * @property {number | "all" | null} you the reader's seat; with "all" they move for everyone
 * @property {(move: Move) => unknown} [onMove] The table is locked when it is called, until the
 *   next `allow`. If it throws, the reader is told why and may move again.
 * @property {() => Promise<Advice | null>} [onAdvice] gives the table its button for advice
 */

/** Sets up a page on `board/frame.html`. The first frame ends its loading. @param {Setup} setup */
export async function openBoard(setup) {
  setPace({});
  addCommonTools();
  const mount = await loadGame().catch(failToLoad);
  return new Board(new Stage(mount, { send() {}, advice: async () => null }), setup);
}

/** Says why in place of "Setting the table". @param {Error} error @returns {never} */
export function failToLoad(error) {
  document.getElementById("loading")?.firstElementChild?.replaceChildren(error.message);
  throw error;
}

/** `#table` mirrors it in `data-can-act`, `data-to-move` and `data-busy`. */
export class Board {
  /** @type {Frame | null} the one on the table */
  frame = null;
  #allowed = false;
  #waiting = 0;
  /** Grows with each `show`, which drops the animations that were asked for before it. */
  #jumps = 0;
  #queue = Promise.resolve();
  #formerServer;

  /**
   * @param {Stage} stage which may have served another, as on the replay page, until `release`
   * @param {Setup} setup
   */
  constructor(stage, setup) {
    this.stage = stage;
    this.game = stage.game;
    this.setup = setup;
    this.#formerServer = stage.server;
    stage.server = {
      send: (move) => void this.#send(move),
      advice: () => this.#advice(),
    };
  }

  /**
   * Shows a frame at once, locked, with no advice and no trial move on it.
   * @param {Frame} frame
   * @param {import("../contract.js").Row[]} [rows] the whole log, up to and with the frame's row
   */
  show(frame, rows = [frame.row]) {
    const jump = ++this.#jumps;
    if (this.#waiting) setPace({ skipping: true });
    return this.#enqueue(() => {
      if (jump !== this.#jumps) return;
      setPace({ skipping: false });
      this.frame = frame;
      this.game.reset?.();
      this.#render();
      clearLog();
      this.stage.logRows(rows, this.#context(frame), false);
      document.getElementById("loading")?.remove();
    });
  }

  /** Animates and logs the frames that follow the one shown, and stays locked. @param {Frame[]} frames */
  advance(...frames) {
    const jump = this.#jumps;
    return this.#enqueue(async () => {
      for (const frame of frames) {
        if (jump !== this.#jumps) return;
        this.#render();
        await this.stage.animate(frame.row, frame.view, this.#context(this.frame ?? frame));
        this.frame = frame;
      }
    });
  }

  /** Lets the reader move, once all is shown and if their seat is to move. */
  allow(allowed = true) {
    this.#allowed = allowed;
    if (!this.#waiting) this.#render();
  }

  /** Marks a move on the table, and returns its reason in words. @param {Advice} advice */
  showAdvice(advice) {
    return this.game.showAdvice(advice);
  }

  /** Takes advice and a trial move off the table. */
  clearAdvice() {
    if (this.#waiting) return;
    this.game.reset?.();
    this.#render();
  }

  /** Gives the stage back to whoever had it, who must then render. */
  async release() {
    this.#jumps += 1;
    setPace({ skipping: true });
    await this.#enqueue(() => this.game.reset?.());
    setPace({ skipping: false });
    this.frame = null;
    this.stage.server = this.#formerServer;
  }

  /** @param {() => unknown} work */
  #enqueue(work) {
    this.#allowed = false;
    this.#waiting += 1;
    Object.assign(byId("table").dataset, { busy: "true", canAct: "false" });
    this.#queue = this.#queue
      .then(work)
      .catch(reportError)
      .then(() => {
        this.#waiting -= 1;
        if (!this.#waiting) this.#render();
      });
    return this.#queue;
  }

  /** @param {Move} move */
  async #send(move) {
    const { frame } = this;
    if (!frame || !this.#context(frame).canAct) return;
    this.allow(false);
    try {
      await this.setup.onMove?.(move);
    } catch (error) {
      complain(error);
      if (this.frame === frame) this.allow();
    }
  }

  async #advice() {
    const { frame } = this;
    const advice = await this.setup.onAdvice?.().catch(complain);
    return frame === this.frame && !this.#waiting ? (advice ?? null) : null;
  }

  #render() {
    if (!this.frame) return;
    const context = this.#context(this.frame);
    const seats = /** @type {import("../messages.js").Seat[]} */ (this.setup.seats);
    this.stage.render(this.frame.view, seats, context);
    Object.assign(byId("table").dataset, {
      busy: `${this.#waiting > 0}`,
      canAct: `${context.canAct}`,
      toMove: `${context.toMove ?? ""}`,
    });
  }

  /** @type {(frame: Frame) => import("../contract.js").Context} */
  #context({ to_move: toMove, draw_due: drawDue }) {
    const { seats, you: reader, onAdvice } = this.setup;
    const you = reader === "all" ? toMove : reader;
    return {
      you,
      shared: reader === "all",
      toMove,
      drawDue,
      canAct: this.#allowed && !this.#waiting && toMove !== null && toMove === you,
      canAdvise: Boolean(onAdvice),
      names: seats.map(({ name }) => name),
      mode: "board",
      kind: null,
      replay: false,
    };
  }
}
