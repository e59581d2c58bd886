/** The strip beside the stage: the review's mark for the move, and the best moves to look at. */

import { html } from "../dom.js";
import { announce } from "../frame/announce.js";
import { button } from "../frame/controls.js";
import { setDrawer } from "../frame/drawer.js";
import { complain } from "../frame/notices.js";
import { byId } from "../frame/page.js";
import { format, gettext } from "../i18n.js";
import { icon } from "../icons.js";
import { warmingUpNotice } from "../live/warming-up.js";
import { seatMark } from "../shapes.js";
import { badge, MARK_NAMES, optionName, percent, showMove, signed } from "./marks.js";

/**
 * @typedef {import("./master-review.js").Entry} Entry
 * @typedef {import("./master-review.js").MasterReview} MasterReview
 * @typedef {import("./master-review.js").Verdict} Verdict
 */

/** What a review that is not finished is doing. @param {MasterReview} review */
export function statusWords({ status }) {
  if (status === "failed") return gettext("The review has stopped because of an error.");
  if (status === "working") return gettext("The master is going over the game …");
  return warmingUpNotice().text;
}

export class MoveBar {
  #picture = html("span", { class: "rv-picture" });
  #title = html("b");
  #text = html("span");
  #buttons = html("div", { class: "rv-options" });
  /** The option that is marked on the table. @type {{number: number, index: number, reason: string} | null} */
  #shown = null;
  /** What the buttons were made for. While that stays, so do they, and the focus on them. */
  #madeFor = "";

  /**
   * @param {import("./player.js").Player} player
   * @param {MasterReview} review
   */
  constructor(player, review) {
    this.player = player;
    this.review = review;
    const words = html("p", {}, this.#title, " ", this.#text);
    byId("move-bar").append(this.#picture, words, this.#buttons);
    review.addEventListener("change", () => this.#draw());
    player.addEventListener("change", () => {
      if (!player.reviewing || player.position + 1 !== this.#shown?.number) this.#shown = null;
      this.#draw();
    });
  }

  /** Starts the review. On a small screen, the drawer opens to show it grow. */
  async start() {
    try {
      await this.review.start();
      setDrawer(true);
    } catch (error) {
      complain(error);
    }
  }

  /** Goes to before a move, and marks one of its options on the table. @type {(number: number, index?: number) => Promise<void>} */
  async show(number, index = 0) {
    const option = this.review.entry(number)?.verdict?.options[index];
    setDrawer(false);
    await this.player.seek(number - 1, { reviewing: true });
    if (!option || !this.player.reviewing || this.player.position !== number - 1) return;
    const reason = showMove(this.player.stage.game, option.advice, optionName(option));
    this.#shown = { number, index, reason };
    this.#draw();
    announce(`${this.#title.textContent} ${reason}`);
  }

  #draw() {
    const { player, review } = this;
    const number = player.position + Number(player.reviewing);
    const entry = review.entry(number);
    if (review.status === "unknown") return;
    if (entry?.verdict) return this.#drawMove(entry, entry.verdict);
    if (review.status === "none") {
      const text = gettext("The master marks every move, and tells luck from mistakes.");
      this.#say(icon("bulb"), gettext("Luck or mistakes?"), text);
      return this.#offer("review", gettext("Review the game"), () => this.start());
    }
    if (review.status === "failed") {
      this.#say(icon("warning"), "", statusWords(review));
      return this.#offer("review", gettext("Try again"), () => this.start());
    }
    if (review.isUnderWay) {
      this.#say(icon("clock"), "", statusWords(review));
      return this.#setButtons("", () => []);
    }
    const inherited = gettext("The moves up to here came from another game, and are not reviewed.");
    const text = review.first ? inherited : this.#luck(review.entries[0]);
    this.#say(icon("bulb"), gettext("The review is ready."), text);
    this.#offer("summary", gettext("Show the summary"), () => setDrawer(true));
  }

  /** @type {(entry: Entry, verdict: Verdict) => void} */
  #drawMove(entry, { seat, mark, loss, options, by_stand_in: byStandIn }) {
    const { number } = entry;
    const shown = this.#shown;
    if (shown) {
      const option = options[shown.index];
      const title = `${optionName(option)}, ${percent(option.chance)}.`;
      this.#say(option.is_played ? badge(mark) : icon("bulb"), title, shown.reason);
    } else {
      const { name } = this.player.film.seats[seat];
      const who = byStandIn ? format(gettext("The computer for %(name)s"), { name }) : name;
      const cost = Math.round(100 * loss) ? ` (${signed(-100 * loss)})` : "";
      const what = mark ? MARK_NAMES[mark] + cost : gettext("The only move");
      this.#say(badge(mark), [seatMark(seat), ` ${who}: ${what}.`], this.#luck(entry));
    }
    this.#setButtons(`move ${number}`, () =>
      options.map((option, index) =>
        html(
          "button",
          {
            type: "button",
            class: "rv-option",
            "data-played": option.is_played && mark,
            onclick: () => this.show(number, index),
          },
          html("span", {}, optionName(option)),
          " ",
          html("b", {}, percent(option.chance)),
        ),
      ),
    );
    [...this.#buttons.children].forEach((each, index) => {
      each.ariaPressed = `${index === shown?.index}`;
    });
  }

  /** Of the draws that led to the position, for the chosen seat. @param {Entry} entry */
  #luck({ luck }) {
    const { seat } = this.review;
    const amount = signed(100 * luck[seat]);
    if (amount === "0") return "";
    const { name } = this.player.film.seats[seat];
    return format(gettext("Luck of the latest draw for %(name)s: %(amount)s."), { name, amount });
  }

  /** @type {(picture: Node, title: string | (Node | string)[], text: string) => void} */
  #say(picture, title, text) {
    this.#picture.replaceChildren(picture);
    this.#title.replaceChildren(...[title].flat());
    this.#text.textContent = text;
  }

  /** @type {(id: string, label: string, run: () => unknown) => void} */
  #offer(id, label, run) {
    this.#setButtons(label, () => [button({ id, label, look: "primary", run })]);
  }

  /** @type {(purpose: string, make: () => HTMLElement[]) => void} */
  #setButtons(purpose, make) {
    if (purpose === this.#madeFor) return;
    const hadFocus = this.#buttons.contains(document.activeElement);
    const buttons = make();
    this.#madeFor = purpose;
    this.#buttons.replaceChildren(...buttons);
    if (hadFocus) buttons[0]?.focus();
  }
}
