/** Under the table: the best moves with their chances and reasons, or the draw that is due. */

import { html } from "../lobby/dom.js";
import { button, update } from "../lobby/frame/controls.js";
import { complain } from "../lobby/frame/notices.js";
import { byId } from "../lobby/frame/page.js";
import { format, gettext } from "../lobby/i18n.js";
import { seatColour, seatMark } from "../lobby/shapes.js";
import { setup } from "./setup.js";

/** @typedef {import("./hints.js").Hint} Hint */

const language = document.documentElement.lang;

/** Rounding never turns a chance into none, or into a certainty. @param {number} chance */
function percent(chance) {
  const shown = chance > 0 && chance < 1 ? Math.min(0.99, Math.max(0.01, chance)) : chance;
  return shown.toLocaleString(language, { style: "percent" });
}

export class HintBar {
  /** @type {number | null} the hint that is marked on the table */
  #marked = null;
  /** Whoever has marked a hint sees the best one marked at the next position too. */
  #keepsMarking = false;
  #hasTouchedTable = false;

  /**
   * @param {import("./hints.js").Hints} hints
   * @param {import("./draws.js").Draws} draws
   * @param {import("./words.js").Words} words
   */
  constructor(hints, draws, words) {
    this.hints = hints;
    this.draws = draws;
    this.words = words;
    this.session = hints.session;
    this.session.addEventListener("go", () => {
      this.#marked = null;
      this.#hasTouchedTable = false;
      this.#draw();
    });
    this.session.addEventListener("shown", () => this.#hear());
    hints.addEventListener("change", () => this.#hear());
    for (const type of ["pointerdown", "keydown"]) {
      byId("stage").addEventListener(type, () => this.#noteTouch(), true);
    }
  }

  /** A hint that arrives late must not replace the move that the reader is trying. */
  #noteTouch() {
    this.#hasTouchedTable = true;
  }

  #hear() {
    if (!this.hints.isOn && this.#marked !== null) this.#mark(null);
    const mayMark = this.#keepsMarking && this.#marked === null && !this.#hasTouchedTable;
    if (mayMark && this.hints.verdict?.moves.length) this.#mark(0);
    this.#draw();
  }

  /** @param {number | null} index */
  #mark(index) {
    if (!this.session.isSettled) return;
    const hint = index === null ? null : this.hints.verdict?.moves[index];
    const { board } = this.session;
    board.clearAdvice();
    if (hint) {
      const label = index ? gettext("Another candidate") : gettext("The master’s choice");
      // For a player who may act, a table zooms in on advice. Here the whole position matters.
      board.allow(false);
      board.showAdvice(hint.chances ? { ...hint.advice, label } : hint.advice);
      board.allow();
    }
    this.#marked = hint ? index : null;
    this.#keepsMarking = Boolean(hint);
    this.#draw();
  }

  async #play() {
    const hint = this.hints.verdict?.moves[this.#marked ?? 0];
    if (hint && this.session.isSettled) await this.session.play(hint.advice.move).catch(complain);
  }

  #draw() {
    const { frame } = this.session.current;
    const moves = this.hints.verdict?.moves ?? [];
    const place = byId("hints");
    const focused = [...place.children].indexOf(/** @type {Element} */ (document.activeElement));
    update(
      place,
      frame?.draw_due ? this.#drawButtons() : moves.map((_, n) => this.#hint(moves, n)),
    );
    if (focused >= 0) /** @type {HTMLElement | undefined} */ (place.children[focused])?.focus();
    const sentence = this.#sentence(moves);
    if (byId("verdict").textContent !== sentence) byId("verdict").textContent = sentence;
    byId("lower-bar").dataset.hints = `${moves.length}`;
    const play = button({ id: "play-hint", label: gettext("Play it"), run: () => this.#play() });
    update(byId("hint-action"), [moves.length > 0 && play]);
    this.#drawChances(moves[0]?.chances);
  }

  #drawButtons() {
    const { draws } = this;
    return [
      button({ id: "pick", label: gettext("Pick"), run: () => draws.pick() }),
      button({
        id: "chance",
        label: gettext("By chance"),
        look: "primary",
        run: () => draws.leaveToChance(),
      }),
    ];
  }

  /** @type {(moves: Hint[], index: number) => HTMLElement} */
  #hint(moves, index) {
    const { advice, chances } = moves[index];
    const seat = this.session.current.frame?.to_move ?? 0;
    const reason = this.words.describeAdvice(advice, this.session.names);
    return html(
      "button",
      {
        type: "button",
        class: "an-hint",
        title: reason,
        "aria-pressed": `${index === this.#marked}`,
        onclick: () => this.#mark(index === this.#marked ? null : index),
      },
      html("b", {}, seatMark(seat), chances ? percent(chances[seat]) : gettext("Advice")),
      html("span", {}, reason),
    );
  }

  /** @param {Hint[]} moves */
  #sentence(moves) {
    const { names, current } = this.session;
    if (current.frame?.draw_due) return gettext("A draw is due. Pick it, or let chance.");
    if (current.frame?.ranks) {
      const scores = current.frame.scores.map((score, seat) => `${names[seat]} ${score}`);
      return format(gettext("The game is over: %(scores)s"), { scores: scores.join(", ") });
    }
    if (!this.hints.isOn) return gettext("The best moves are hidden.");
    if (moves.length) return this.words.describeAdvice(moves[this.#marked ?? 0].advice, names);
    const thinking = setup.hasMaster
      ? gettext("The master is thinking …")
      : gettext("There is no master here, so the strong computer advises …");
    return this.hints.verdict?.note ?? thinking;
  }

  /** @param {number[]} [chances] */
  #drawChances(chances) {
    const { names } = this.session;
    // The strip keeps its last shares, dimmed, so that it slides from one position to the next.
    const strip = byId("chance-strip");
    strip.classList.toggle("is-stale", !chances);
    chances?.forEach((chance, seat) => {
      const style = { background: seatColour(seat) };
      const share = strip.children[seat] ?? strip.appendChild(html("span", { style }));
      /** @type {HTMLElement} */ (share).style.width = `${100 * chance}%`;
    });
    if (!setup.hasMaster) return;
    byId("chances-title").textContent =
      names.length > 1 ? gettext("Chance to win") : gettext("Chance to beat the master’s result");
    const seats = names.map((name, seat) =>
      html(
        "li",
        {},
        seatMark(seat),
        html("bdi", {}, name),
        html("b", {}, chances ? percent(chances[seat]) : "–"),
      ),
    );
    update(byId("chances"), seats);
  }
}
