/** A game's table on the stage, with the seats and the log that follow it. */

import { info } from "../info.js";
import { seatMark } from "../shapes.js";
import { announce } from "./announce.js";
import { dialog } from "./dialog.js";
import { keepInView } from "./floating.js";
import { notesOn, ticker, write } from "./log.js";
import { byId, page } from "./page.js";
import { prefs, reducedMotion } from "./prefs.js";
import { seatElement, showSeats } from "./seats.js";
import { sound } from "./sound.js";
import { isSkipping, scaled, wait } from "./tempo.js";
import { addGameTool } from "./tools.js";

/**
 * @typedef {import("../contract.js").Context} Context
 * @typedef {import("../contract.js").GameEvent} GameEvent
 * @typedef {import("../contract.js").Row} Row
 * @typedef {import("../contract.js").Shell} Shell
 * @typedef {(stage: HTMLElement, shell: Shell) => import("../contract.js").GameTable<any>} Mount
 */

/** @type {() => Promise<Mount>} */
export const loadGame = async () => (await import(page.urls.module)).mount;

export class Stage {
  /** @type {{unlogged: Set<GameEvent>, context: Context} | null} */
  #showing = null;

  /**
   * @param {Mount} mount
   * @param {Pick<Shell, "send" | "advice">} server
   */
  constructor(mount, server) {
    /** A `Board` that borrows the stage puts its own here. */
    this.server = server;
    this.game = mount(byId("stage"), {
      send: (move) => this.server.send(move),
      advice: () => this.server.advice(),
      scaled,
      wait,
      reducedMotion,
      log: (event) => this.#log([event]),
      announce,
      sound: (voices) => isSkipping() || sound(voices),
      info,
      dialog,
      addTool: addGameTool,
      seatElement,
      seatMark,
      ticker,
      prefs,
    });
    keepInView(this.game.choosable ?? "");
  }

  /** @type {(view: any, seats: import("../messages.js").Seat[], context: Context) => void} */
  render(view, seats, context) {
    showSeats(seats, this.game, view, context);
    // A game that is half way through showing a row must be left to finish.
    if (!this.#showing) this.game.render(view, context);
  }

  /** @type {(row: Row, view: any, context: Context) => Promise<void>} */
  async animate(row, view, context) {
    write(notesOn(row, context.names), true);
    this.#showing = { unlogged: new Set(row.events), context };
    try {
      await this.game.animate(row, view, context);
    } catch (error) {
      // A broken animation must not stop the game: the next render shows the true state.
      reportError(error);
    }
    this.#log(row.events);
    this.#showing = null;
  }

  /** @type {(rows: Row[], context: Context, fresh: boolean) => void} */
  logRows(rows, context, fresh) {
    const lines = rows.flatMap((row, index) => {
      // A missed turn may take several moves, and one note covers them.
      const goesOn = row.cause === "timeout" && rows[index - 1]?.cause === "timeout";
      const notes = goesOn && rows[index - 1].seat === row.seat ? [] : notesOn(row, context.names);
      const told = [...notes, ...this.#describe(row.events, context)];
      return told.map((line) => ({ ...line, seq: row.seq }));
    });
    write(lines, fresh);
  }

  /** @param {GameEvent[]} events */
  #log(events) {
    if (!this.#showing) return;
    const { unlogged, context } = this.#showing;
    const due = events.filter((event) => unlogged.delete(event));
    write(this.#describe(due, context), true);
  }

  /** @type {(events: GameEvent[], context: Context) => import("./log.js").Line[]} */
  #describe(events, context) {
    return events.flatMap((event) => {
      const line = this.game.describe(event, context);
      return line ? { ...line, ...this.game.illustrate?.(event) } : [];
    });
  }
}
