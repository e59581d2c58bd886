/** Speedorbit's table: it joins the board, the controls and the shell. */

import { html } from "../lobby/dom.js";
import { format, gettext } from "../lobby/i18n.js";
import { Board } from "./board/board.js";
import { Effects } from "./board/effects.js";
import { adviceSheet } from "./panels/advice.js";
import { endScene, scoreDetails, summary } from "./panels/end.js";
import { Inspector } from "./panels/inspector.js";
import { illustrate } from "./panels/log.js";
import { CrewSheet, LastMoves, seatStats } from "./panels/seats.js";
import { Show } from "./show.js";
import { Controls, markCards } from "./turn/controls.js";
import { listen } from "./turn/input.js";
import { missionSheet } from "./turn/mission.js";
import { RepeatGuard } from "./turn/repeats.js";
import { adviceText, inCoins } from "./words/advice.js";
import { describe, describeTimeout } from "./words/log.js";
import { MOVES, riskSentence } from "./words/terms.js";
import { tour } from "./words/tour.js";

/**
 * @typedef {import("./types.js").View} View
 * @typedef {import("./types.js").Context} Context
 * @typedef {import("./types.js").Shell} Shell
 */

// With turbo a card is shown faster than a finger taps twice.
const DOUBLE_TAP_MS = 350;

export class Table {
  /** The shell renders before it asks for anything else. */
  view = /** @type {View} */ ({});
  context = /** @type {Context} */ ({});
  /** @type {import("./turn/controls.js").Hand} */
  hand = { ready: false, selected: null, advised: null };
  /** @type {HTMLElement | null} the card in the bay that the player took last */
  pressed = null;
  byKeyboard = false;
  guard = new RepeatGuard();
  /** @type {Show | null} */
  show = null;
  /** @type {{close(): void} | null} a dialog about the decision that is due */
  #dialog = null;
  /** @type {CrewSheet | null} */
  #crew = null;
  #held = false;
  #guardTimer = 0;
  #asking = false;
  #keys = { rendered: "", animated: "", prompted: "" };

  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.effects = new Effects(shell);
    this.lastMoves = new LastMoves(shell);
    this.controls = new Controls(shell.ticker, this.guard);
    this.board = new Board({
      missionButton: this.controls.missionButton,
      lastMoves: this.lastMoves.element,
    });
    this.inspector = new Inspector(shell, () => [this.view, this.context]);
    this.element = html(
      "div",
      { class: "o-table" },
      this.board.window,
      this.controls.element,
      this.board.panel,
    );
    listen(this);
  }

  /** @type {(view: View, context: Context) => void} */
  render(view, context) {
    const key = JSON.stringify(view);
    const moved = key !== this.#keys.rendered;
    if (moved) this.#forgetDecision();
    if (moved && key !== this.#keys.animated) {
      this.board.note.hidden = true;
      if (context.replay || context.mode === "board") this.lastMoves.clear();
    }
    if (moved) this.#guardNewDecision();
    this.#keys.rendered = key;
    Object.assign(this, { view, context });
    this.board.paint(view, context);
    this.#paintHand();
    if (!moved) return;
    if (this.#crew?.element.isConnected) this.#crew.paint(view);
    this.inspector.refresh();
  }

  /** @type {(row: import("../lobby/contract.js").Row, view: View, context: Context) => Promise<void>} */
  async animate(row, view, context) {
    this.#forgetDecision();
    this.hand.ready = false;
    markCards(this.board, this.view, { ...context, you: null }, this.hand);
    this.show = new Show(this, this.view, context);
    try {
      await this.show.run(row.events);
    } finally {
      this.show = null;
      this.pressed = null;
      this.#keys.animated = JSON.stringify(view);
    }
  }

  isShowingYourMove() {
    return (
      !this.hand.ready &&
      this.context.you !== null &&
      this.view.to_move === this.context.you &&
      !this.context.replay
    );
  }

  /** @param {import("./types.js").Move} move */
  send(move) {
    if (!this.hand.ready) return;
    this.#dialog?.close();
    this.board.note.hidden = true;
    if (this.shell.scaled(DOUBLE_TAP_MS)) {
      this.#held = true;
      setTimeout(() => {
        this.#held = false;
        this.#paintHand();
      }, DOUBLE_TAP_MS);
    }
    this.shell.send(move);
  }

  /** @param {number} index a place in the bay */
  take(index) {
    this.pressed = this.board.bay.slots[index];
    this.inspector.hide();
    this.send({ do: "take", card: this.view.bay[index] });
  }

  /** @param {number} index */
  select(index) {
    this.hand.selected = index;
    this.#paintHand();
  }

  /** @param {string} [card] */
  openMission(card = this.hand.advised?.move.card) {
    const sheet = missionSheet(this.view, card, (move) => this.send(move));
    this.#dialog = this.shell.dialog(MOVES.mission, sheet);
  }

  /** @param {number} seat */
  openCrew(seat) {
    this.#crew = new CrewSheet(this.view, seat);
    const title = format(gettext("Crew of %(name)s"), { name: this.context.names[seat] });
    this.shell.dialog(title, this.#crew.element);
  }

  async askAdvice() {
    if (this.#asking) return;
    this.#asking = true;
    const advice = await this.shell.advice().finally(() => {
      this.#asking = false;
    });
    if (!advice) return;
    this.showAdvice(advice);
    this.#dialog?.close();
    this.#dialog = this.shell.dialog(
      gettext("Advice"),
      adviceSheet(advice.detail, () => this.#dialog?.close()),
    );
  }

  /** @param {import("../lobby/contract.js").Advice} advice */
  showAdvice({ detail }) {
    [this.hand.advised] = detail.options;
    this.#paintHand();
    for (const row of [this.board.bay, this.board.missions]) {
      const slot = row.slots.find((slot) => slot.hasAttribute("data-advised"));
      if (slot) row.bringIntoView(slot);
    }
    return adviceText(detail);
  }

  reset() {
    this.#forgetDecision();
    this.board.note.hidden = true;
  }

  /** The player has moved on by a key, so the next press is meant for what it reaches. */
  releaseGuard() {
    if (this.guard.release(performance.now())) this.#paintHand();
  }

  #guardNewDecision() {
    this.guard.decisionShown(performance.now());
    this.#paintWhenGuardEnds();
  }

  #paintWhenGuardEnds() {
    clearTimeout(this.#guardTimer);
    const left = this.guard.until - performance.now();
    if (left <= 0) return;
    this.#guardTimer = setTimeout(() => {
      this.#paintHand();
      this.#paintWhenGuardEnds();
    }, left);
  }

  #forgetDecision() {
    this.#dialog?.close();
    this.#dialog = null;
    this.hand.selected = null;
    this.hand.advised = null;
  }

  #paintHand() {
    if (this.show) return;
    this.hand.ready = this.context.canAct && !this.#held;
    this.controls.paint(this.view, this.context, this.hand);
    markCards(this.board, this.view, this.context, this.hand);
    if (this.hand.ready && this.#keys.prompted !== this.#keys.rendered) this.#prompt();
  }

  /** Says what is to be decided, and leads the keyboard to the obvious next step. */
  #prompt() {
    this.#keys.prompted = this.#keys.rendered;
    const { controls, board, view } = this;
    const risk = view.can.includes("stop") ? riskSentence(view.risk) : "";
    const mission = view.doable.length ? gettext("You can complete a mission.") : "";
    this.shell.announce([controls.task.textContent, risk, mission].join(" ").trim());

    const focus = document.activeElement;
    if (!this.byKeyboard || (focus !== document.body && !this.element.contains(focus))) return;
    const fallback = controls.main.hasAttribute("data-legal")
      ? controls.main
      : controls.missionButton;
    (board.bay.slots[view.takeable[0]] ?? fallback).focus();
  }
}

/** @type {(stage: HTMLElement, shell: Shell) => import("../lobby/contract.js").GameTable<View>} */
export function mount(stage, shell) {
  const table = new Table(shell);
  stage.append(table.element);
  return {
    render: (view, context) => table.render(view, context),
    animate: (row, view, context) => table.animate(row, view, context),
    seatStats: (view, seat) => seatStats(table.show?.view ?? view, seat),
    onSeat: (seat) => table.openCrew(seat),
    showAdvice: (advice) => table.showAdvice(advice),
    reset: () => table.reset(),
    choosable: ".o-slot:is([data-takeable], [data-doable], [data-advised]), .o-tag",
    turnOf: ({ phase, turns }) => (phase === "over" ? turns : turns + 1),
    endDetails: scoreDetails,
    endFooter: summary,
    endScene,
    describeLoss: inCoins,
    // Each event passes here once, also those that were never shown, as before a reload.
    describe(event, context) {
      table.lastMoves.note(event, context);
      return describe(event, context);
    },
    illustrate,
    describeTimeout,
    tour: () => tour(table.view),
  };
}
