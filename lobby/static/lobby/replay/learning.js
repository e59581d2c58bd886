/** Learning from mistakes: the table goes back to each of a seat's mistakes, for a better move. */

import { Board } from "../board/board.js";
import { Coach } from "../board/coach.js";
import { html } from "../dom.js";
import { setDrawer } from "../frame/drawer.js";
import { byId, page, request } from "../frame/page.js";
import { format, gettext, ngettext, pgettext } from "../i18n.js";
import { optionName, percent, showMove } from "./marks.js";

/**
 * @typedef {import("../frame/controls.js").Action} Action
 * @typedef {import("./master-review.js").Option} Option
 * @typedef {{number: number, best: Option, played: Option, isSolved?: boolean}} Exercise
 *   `isSolved` is set by whatever comes first: a good move, or a look at the solution
 *
 * @typedef {object} Judgement
 * @property {"best" | "good" | "better" | "wrong" | "same"} outcome
 * @property {number} chance
 * @property {import("../contract.js").Advice} advice
 * @property {import("../board/board.js").Frame} frame
 */

/** A stored answer comes sooner, and needs no word about waiting. */
const THINKING_AFTER_MS = 300;

const OUTCOMES = {
  best: gettext("The best move!"),
  good: gettext("Well found!"),
  better: gettext("Better, but there is more."),
  wrong: gettext("That is no better."),
  same: gettext("That was the move in the game."),
};

export class Learning {
  #coach = new Coach();
  /** @type {Board | null} */
  #board = null;
  /** @type {Exercise[]} */
  #exercises = [];
  #index = 0;
  /** Grows whenever the table is set anew, so that a late answer is dropped. */
  #scene = 0;

  /**
   * @param {import("./player.js").Player} player
   * @param {import("./master-review.js").MasterReview} review
   */
  constructor(player, review) {
    this.player = player;
    this.review = review;
  }

  get #exercise() {
    return this.#exercises[this.#index];
  }

  /** For the seat that the review shows. */
  async start() {
    const { player, review } = this;
    if (player.isLent) return;
    this.#exercises = review.seats[review.seat].exercises.flatMap((number) => {
      const options = review.entry(number)?.verdict?.options ?? [];
      const played = options.find((option) => option.is_played);
      return played ? [{ number, best: options[0], played }] : [];
    });
    this.#index = 0;
    await player.lend();
    setDrawer(false);
    byId("table").dataset.learning = "true";
    const setup = { seats: player.film.seats, you: review.seat };
    this.#board = new Board(player.stage, { ...setup, onMove: (move) => this.#judge(move) });
    await this.#ask();
  }

  async #stop() {
    const board = this.#board;
    this.#board = null;
    this.#scene += 1;
    await board?.release();
    this.#coach.hide();
    delete byId("table").dataset.learning;
    await this.player.takeBack(this.#exercise.number);
    byId("slider").focus();
  }

  /** Puts the table before the mistake. False if the reader has moved on meanwhile. */
  async #setTable() {
    const scene = ++this.#scene;
    const frames = this.player.film.frames.slice(0, this.#exercise.number);
    const rows = frames.map(({ row }) => row);
    await this.#board?.show(frames[frames.length - 1], rows);
    return scene === this.#scene;
  }

  async #ask() {
    if (!(await this.#setTable())) return;
    this.#sayTask();
    this.#board?.allow();
  }

  #sayTask() {
    const { number, best, played } = this.#exercise;
    const text = gettext("Here the chance fell from %(best)s to %(played)s. Find a better move.");
    const showPlayed = () => this.#show(played, [this.#solution(), this.#again()]);
    this.#say({
      title: `${this.player.labels.decision(number - 1)}:`,
      text: format(text, { best: percent(best.chance), played: percent(played.chance) }),
      icon: html("span", { class: "rv-number" }, `${this.#index + 1}/${this.#exercises.length}`),
      actions: [{ id: "played", label: gettext("Move played"), run: showPlayed }, this.#solution()],
    });
  }

  /** @param {import("../contract.js").Move} move */
  async #judge(move) {
    const [exercise, scene] = [this.#exercise, this.#scene];
    const thinking = { text: gettext("The master is looking at your move …") };
    const timer = setTimeout(() => {
      if (scene === this.#scene) this.#say({ ...thinking, icon: "clock" });
    }, THINKING_AFTER_MS);
    /** @type {Judgement} */
    let judgement;
    try {
      const form = { number: `${exercise.number}`, move: JSON.stringify(move) };
      judgement = await (await request(page.urls.attempt, form)).json();
    } catch (error) {
      if (scene !== this.#scene) return;
      this.#sayTask();
      throw error;
    } finally {
      clearTimeout(timer);
    }
    if (scene === this.#scene) this.#answer(exercise, judgement);
  }

  /** @type {(exercise: Exercise, judgement: Judgement) => void} */
  #answer(exercise, { outcome, chance, advice, frame }) {
    const isSolved = outcome === "best" || outcome === "good";
    if (isSolved) exercise.isSolved ??= true;
    const reason = showMove(this.player.stage.game, advice, gettext("Your move"));
    this.#board?.advance(frame);
    const figures = isSolved
      ? gettext("That gives %(chance)s instead of %(played)s.")
      : gettext("That gives %(chance)s, and %(best)s is possible.");
    const [best, played] = [percent(exercise.best.chance), percent(exercise.played.chance)];
    const onward = isSolved ? this.#next() : this.#again();
    this.#say({
      title: OUTCOMES[outcome],
      text: `${reason} ${format(figures, { chance: percent(chance), best, played })}`,
      tone: isSolved ? "good" : outcome === "better" ? undefined : "bad",
      actions: outcome === "best" ? [onward] : [this.#solution(), onward],
      focus: true,
    });
  }

  /** @type {(option: Option, actions: Action[]) => Promise<void>} */
  async #show(option, actions) {
    if (!(await this.#setTable())) return;
    const text = showMove(this.player.stage.game, option.advice, optionName(option));
    const title = `${optionName(option)}, ${percent(option.chance)}.`;
    this.#say({ title, text, actions, focus: true });
  }

  #finish() {
    const total = this.#exercises.length;
    const solved = this.#exercises.filter(({ isSolved }) => isSolved).length;
    const text = ngettext(
      "You found a good move in %(solved)s of %(total)s position.",
      "You found a good move in %(solved)s of %(total)s positions.",
      total,
    );
    const once = () => {
      for (const exercise of this.#exercises) exercise.isSolved = undefined;
      this.#index = 0;
      return this.#ask();
    };
    const back = gettext("Back to the review");
    this.#coach.say({
      title: solved === total ? gettext("All solved!") : gettext("That was all."),
      text: format(text, { solved, total }),
      tone: solved ? "good" : undefined,
      icon: solved === total ? "crown" : "flag",
      actions: [
        { id: "once-more", label: gettext("Once more"), run: once },
        { id: "stop", label: back, look: "primary", run: () => this.#stop() },
      ],
      focus: true,
    });
  }

  /** There is always a way out. @param {import("../board/coach.js").Words} words */
  #say({ actions = [], ...words }) {
    /** @type {Action} */
    const stop = { id: "stop", label: gettext("Stop learning"), icon: "close", bare: true };
    this.#coach.say({ ...words, actions: [...actions, { ...stop, run: () => this.#stop() }] });
  }

  /** @returns {Action} */
  #again() {
    return { id: "again", label: gettext("Try again"), look: "primary", run: () => this.#ask() };
  }

  /** @returns {Action} */
  #solution() {
    const run = () => {
      this.#exercise.isSolved ??= false;
      return this.#show(this.#exercise.best, [this.#next()]);
    };
    return { id: "solution", label: pgettext("learning", "Solution"), run };
  }

  /** @returns {Action} */
  #next() {
    const run = () => {
      if (this.#index + 1 === this.#exercises.length) return this.#finish();
      this.#index += 1;
      return this.#ask();
    };
    return { id: "next", label: pgettext("learning", "Next"), look: "primary", run };
  }
}
