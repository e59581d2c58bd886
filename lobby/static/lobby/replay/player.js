/** Steps through a finished game. Frame n is the table after n moves. */

import { clearLog } from "../frame/log.js";
import { Stage } from "../frame/stage.js";
import { setPace, wait } from "../frame/tempo.js";
import { Labels } from "./labels.js";

/**
 * @typedef {object} Frame
 * @property {import("../contract.js").Row} row that led here
 * @property {any} view
 * @property {number | null} to_move
 * @property {number[]} scores
 *
 * @typedef {object} Film
 * @property {Frame[]} frames
 * @property {import("../contract.js").Row | null} ending what ended a game that was not played out
 * @property {import("../messages.js").Seat[]} seats
 * @property {number | null} you
 * @property {string} mode
 * @property {import("../messages.js").Kind} kind
 * @property {import("../messages.js").Table["time_control"]} time_control
 */

const PAUSE_MS = 700;

/** Sends `change` whenever its position, or whether it plays, has changed. */
export class Player extends EventTarget {
  /** The frame that is shown, or that is being led to. */
  position = 0;
  playing = false;
  /** Whether the review shows a better move at this position. */
  reviewing = false;
  /** Whether a `Board` has the stage. The replay then stands still. */
  isLent = false;
  /** @type {number | null} */
  #shown = null;
  /** @type {Promise<void> | null} */
  #travelling = null;
  #run = 0;

  /**
   * @param {import("../frame/stage.js").Mount} mount
   * @param {Film} film
   */
  constructor(mount, film) {
    super();
    this.film = film;
    this.last = film.frames.length - 1;
    this.stage = new Stage(mount, { send() {}, advice: async () => null });
    const { game } = this.stage;
    const turns = game.turnOf && film.frames.map(({ view }) => game.turnOf?.(view) ?? 0);
    this.labels = new Labels(this.last, turns ?? null);
  }

  /**
   * Goes to a frame: with its animation if it is the next one, else at once.
   * @param {number} position
   * @param {{animate?: boolean, reviewing?: boolean}} [how]
   */
  seek(position, { animate = false, reviewing = false } = {}) {
    if (this.isLent) return Promise.resolve();
    this.#stop();
    return this.#goTo(position, animate, reviewing);
  }

  /** Leaves the stage to another, once all is shown. */
  async lend() {
    const arrived = this.seek(this.position);
    this.isLent = true;
    await arrived;
  }

  /** @param {number} position */
  takeBack(position) {
    this.isLent = false;
    this.#shown = null;
    return this.seek(position);
  }

  async togglePlay() {
    if (this.isLent) return;
    if (this.playing) {
      this.#stop();
      return this.#changed();
    }
    const run = ++this.#run;
    this.playing = true;
    if (this.position === this.last) await this.#goTo(0, false);
    while (run === this.#run && this.position < this.last) {
      await this.#goTo(this.position + 1, true);
      await wait(PAUSE_MS);
    }
    if (run === this.#run) this.#stop();
    this.#changed();
  }

  #stop() {
    this.playing = false;
    this.#run += 1;
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** @type {(position: number, animate: boolean, reviewing?: boolean) => Promise<void>} */
  #goTo(position, animate, reviewing = false) {
    if (this.reviewing && !this.#travelling && this.#shown !== null) {
      this.stage.game.reset?.();
      this.#render(this.#shown);
    }
    this.position = Math.max(0, Math.min(position, this.last));
    this.reviewing = reviewing;
    this.#changed();
    if (this.#travelling) setPace({ skipping: true });
    this.#travelling ??= this.#travel(animate).finally(() => {
      this.#travelling = null;
      setPace({ skipping: false });
    });
    return this.#travelling;
  }

  /** @param {boolean} animate */
  async #travel(animate) {
    const next = this.position;
    if (animate && this.#shown === next - 1) {
      const { row, view } = this.film.frames[next];
      await this.stage.animate(row, view, this.#context(next));
      this.#render(next);
      this.stage.logRows(this.#endingAt(next), this.#context(next), true);
    }
    if (this.#shown === this.position) return;
    this.#render(this.position);
    const rows = this.film.frames.slice(0, this.position + 1).map(({ row }) => row);
    clearLog();
    this.stage.logRows(
      [...rows, ...this.#endingAt(this.position)],
      this.#context(this.position),
      false,
    );
  }

  /** @param {number} position */
  #endingAt(position) {
    return position === this.last && this.film.ending ? [this.film.ending] : [];
  }

  /** @param {number} position */
  #render(position) {
    this.#shown = position;
    this.stage.render(this.film.frames[position].view, this.film.seats, this.#context(position));
  }

  /** @type {(position: number) => import("../contract.js").Context} */
  #context(position) {
    const { frames, seats, you, mode, kind } = this.film;
    const names = seats.map(({ name }) => name);
    const toMove = position === this.last ? null : frames[position].to_move;
    return { you, toMove, canAct: false, canAdvise: false, names, mode, kind, replay: true };
  }
}
