/** The player's turn: it takes what they do to the draft, and shows the draft everywhere. */

import { html } from "../../lobby/dom.js";
import { gettext } from "../../lobby/i18n.js";
import { sameCell } from "../position.js";
import { CLICK } from "../sounds.js";
import { adviceWords } from "../words/advice.js";
import { taskWords, trialWords } from "../words/task.js";
import { tileWords } from "../words/tiles.js";
import { Dock } from "./dock.js";
import { Draft } from "./draft.js";
import { Frames } from "./frames.js";
import { Ghost } from "./ghost.js";
import { Trial } from "./trial.js";

/**
 * @typedef {import("../position.js").Cell} Cell
 * @typedef {import("../position.js").Position} Position
 * @typedef {import("../../lobby/contract.js").Context} Context
 */

/** The second half of a double tap must not land on a spot that has just appeared. */
const DOUBLE_TAP_MS = 350;
const SPIN_MS = 140;

export class Turn {
  /** @type {Draft | null} */
  draft = null;
  /** @type {"mouse" | "touch" | "keyboard"} what the player used last */
  device = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
  /** @type {Cell | null} the mouse, while it is over the landscape */
  pointer = null;
  /** @type {{position: Position, context: Context} | null} */
  #shown = null;
  #asking = false;

  /**
   * @param {import("../board/board.js").Board} board
   * @param {import("../../lobby/contract.js").Shell} shell
   */
  constructor(board, shell) {
    this.board = board;
    this.shell = shell;
    const actions = {
      turn: this.turn.bind(this),
      toggleFigure: this.toggleFigure.bind(this),
      pickUp: this.pickUp.bind(this),
      lay: this.lay.bind(this),
      advise: this.advise.bind(this),
      pressTile: () => this.device === "touch" || this.turn(1),
    };
    this.dock = new Dock(actions, shell.ticker);
    this.trial = new Trial(actions);
    this.ghost = new Ghost();
    this.frames = new Frames(this.press.bind(this), (cell) => {
      board.reveal(cell);
      this.showGhost();
    });
    board.world.append(
      html("div", {}, this.frames.element, this.ghost.element, this.trial.element),
    );
  }

  /** The draft, while the player may change it. */
  get open() {
    return this.#shown?.context.canAct ? this.draft : null;
  }

  /**
   * @param {Position} position
   * @param {Context} context
   */
  show(position, context) {
    const before = this.open;
    if (position !== this.#shown?.position)
      this.draft = position.drawn && new Draft(position.drawn);
    this.#shown = { position, context };
    this.dock.advice.hidden = !context.canAdvise;
    const watching =
      (context.you === null && !context.shared) ||
      (context.toMove === null && !context.drawDue) ||
      context.replay;
    this.dock.element.classList.toggle("is-watching", watching);
    this.dock.element.classList.toggle("is-over", !position.drawn && !context.drawDue);
    this.#refresh();
    if (this.open && this.open !== before) this.#begin(this.open);
  }

  /** Clears the landscape of the draft, for a move to be shown. */
  clear() {
    this.draft = null;
    this.#shown = null;
    this.trial.show(null, 0, false);
    this.frames.show(null);
    this.dock.showHand(undefined, 0);
    this.dock.showControls(null, 0);
    this.showGhost();
  }

  /** @param {Cell} cell */
  press(cell) {
    const draft = this.open;
    if (!draft) return;
    if (sameCell(cell, draft.place)) return void (this.device === "touch" || this.turn(1));
    draft.put(cell);
    this.shell.sound(CLICK);
    this.#bringIntoView(cell);
    this.#changed();
  }

  /** @param {1 | -1} direction */
  turn(direction) {
    const draft = this.open;
    if (!draft?.canTurn) return;
    const held = this.#held;
    const before = ((draft.place ?? (held && draft.placeFor(held))) || draft).rot;
    draft.turn(direction, held);
    this.#changed();
    const quarters = (direction * (draft.rot - before) + 4) % draft.drawn.turns;
    const spin = { rotate: [`${-90 * direction * quarters}deg`, "0deg"] };
    for (const part of [this.dock.hand, this.trial.element, this.ghost.element]) {
      part.querySelector(".bg-tile")?.animate(spin, this.board.motion(SPIN_MS));
    }
  }

  /** @param {number} area */
  toggleFigure(area) {
    this.open?.toggleFigure(area);
    this.shell.sound(CLICK);
    this.#changed();
  }

  pickUp() {
    if (!this.open?.place) return;
    this.open.pickUp();
    if (this.device === "touch") this.board.showAll();
    this.#changed();
    if (this.device === "keyboard") this.frames.focus();
  }

  lay() {
    const move = this.open?.move;
    if (!move) return;
    if (this.device === "touch") this.board.showAll([...this.board.tiles, move]);
    this.shell.send(move);
  }

  async advise() {
    const draft = this.open;
    if (!draft || this.#asking || !this.#shown?.context.canAdvise) return;
    this.#asking = true;
    this.dock.advice.ariaBusy = "true";
    const advice = await this.shell.advice();
    this.#asking = false;
    this.dock.advice.ariaBusy = null;
    if (advice && draft === this.open) this.shell.announce(this.showAdvice(advice));
  }

  /** @param {import("../../lobby/contract.js").Advice} advice */
  showAdvice({ move, detail, label }) {
    const reason = adviceWords(detail, this.#shown?.context.names ?? []);
    this.draft?.adopt(move, reason, label);
    this.#bringIntoView({ x: move.x, y: move.y });
    this.#refresh();
    return reason;
  }

  showGhost() {
    this.ghost.show(
      this.open,
      this.frames.focused ?? (this.pointer && this.board.pointAt(this.pointer)),
    );
  }

  /** The cell over which the tile is held, by keyboard or mouse. */
  get #held() {
    return this.frames.focused ?? (this.pointer && this.board.cellAt(this.pointer));
  }

  /** @param {Draft} draft */
  #begin({ drawn, rot }) {
    this.shell.announce(`${gettext("Drawn tile")}: ${tileWords(drawn.kind, rot)}`);
    const { activeElement } = document;
    const elsewhere = activeElement !== document.body && !this.dock.element.contains(activeElement);
    if (this.device === "keyboard" && !elsewhere) this.frames.focus();
  }

  /** @param {Cell} cell */
  #bringIntoView(cell) {
    const { board } = this;
    if (this.device !== "touch" || !this.open) return board.reveal(cell);
    board.closeUp(cell);
    board.surface.classList.add("is-settling");
    setTimeout(() => board.surface.classList.remove("is-settling"), DOUBLE_TAP_MS);
  }

  #changed() {
    this.#refresh();
    const { draft } = this;
    if (draft && this.#shown) this.shell.announce(trialWords(draft, this.#shown.context));
  }

  #refresh() {
    if (!this.#shown) return;
    const { position, context } = this.#shown;
    const { draft, open, dock } = this;
    const seat = position.view.turn ?? 0;
    this.frames.show(open);
    this.trial.show(draft, seat, open !== null);
    this.showGhost();
    dock.showHand(draft?.drawn.kind, draft?.rot ?? 0);
    dock.showControls(open, seat);
    dock.showTask(taskWords(position, draft, context, this.device));
  }
}
