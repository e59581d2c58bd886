/** The review in the panel: the chart, and for one seat its luck, mistakes and costliest turns. */

import { html } from "../dom.js";
import { button, update } from "../frame/controls.js";
import { setDrawer } from "../frame/drawer.js";
import { byId, page } from "../frame/page.js";
import { format, gettext } from "../i18n.js";
import { seatMark } from "../shapes.js";
import { chanceChart } from "./chance-chart.js";
import { badge, MARK_NAMES, signed } from "./marks.js";
import { statusWords } from "./move-bar.js";
import { splitPicture } from "./split.js";

/**
 * @typedef {import("./master-review.js").Mark} Mark
 * @typedef {import("./master-review.js").Summary} SeatSummary
 */

const FINDINGS_SHOWN = 5;

const help = (/** @type {string} */ text) => html("p", { class: "help" }, text);

export class Summary {
  #element = byId("summary");
  #status = html("p", { class: "help", role: "status" });
  #progress = html("progress", { "aria-label": gettext("Progress of the review") });
  #details = html("div", { class: "rv-details" });

  /**
   * @param {import("./player.js").Player} player
   * @param {import("./master-review.js").MasterReview} review
   * @param {{show(number: number): unknown, learn(): unknown}} actions
   */
  constructor(player, review, actions) {
    this.player = player;
    this.review = review;
    this.actions = actions;
    const { seats } = player.film;
    this.seatButtons = seats.map(({ name }, seat) =>
      html(
        "button",
        { type: "button", class: "rv-seat", onclick: () => review.choose(seat) },
        seatMark(seat),
        html("span", {}, name),
      ),
    );
    const choice = { class: "rv-seats", role: "group", "aria-label": gettext("Whose review") };
    const alone = gettext("Alone, this is the chance to beat the master’s result on a new pile.");
    const overview = html(
      "div",
      { class: "rv-overview" },
      html("h2", {}, gettext("Chance to win")),
      chanceChart(player, review),
      seats.length > 1 ? html("div", choice, this.seatButtons) : help(alone),
      this.#status,
      this.#progress,
    );
    this.#element.append(overview, this.#details);
    review.addEventListener("change", () => this.#draw());
    player.addEventListener("change", () => this.#markFinding());
  }

  #draw() {
    const { review } = this;
    const summary = review.seats[review.seat];
    this.#element.hidden = review.status === "none";
    this.seatButtons.forEach((each, seat) => {
      each.ariaPressed = `${seat === review.seat}`;
    });
    const words = summary?.sentence ?? statusWords(review);
    if (this.#status.textContent !== words) this.#status.textContent = words;
    this.#status.className = summary ? "rv-sentence" : "help";
    this.#progress.hidden = !review.isUnderWay;
    this.#progress.max = review.total || 1;
    if (review.status === "working") this.#progress.value = review.entries.length;
    update(this.#details, summary ? this.#parts(summary) : []);
    this.#markFinding();
  }

  /** The one whose move the strip by the stage speaks of. */
  #markFinding() {
    const number = `${this.player.position + Number(this.player.reviewing)}`;
    for (const each of this.#details.querySelectorAll(".rv-finding")) {
      each.ariaCurrent = each.getAttribute("data-number") === number ? "true" : null;
    }
  }

  /** @param {SeatSummary} summary */
  #parts({ split, findings, exercises, luckiest, unluckiest }) {
    const { review } = this;
    const learn = { id: "learn", label: gettext("Learn from mistakes"), run: this.actions.learn };
    const early = gettext("The game was not played out, so this ends at its last move.");
    return [
      splitPicture(split),
      help(gettext("In percentage points of the chance to win, as the master estimates it.")),
      !review.isPlayedOut && help(early),
      exercises.length > 0 &&
        Boolean(page.urls.attempt) &&
        button({ ...learn, icon: "target", look: "primary" }),
      html("h3", {}, gettext("Costliest turns")),
      ...findings.slice(0, FINDINGS_SHOWN).map((number) => this.#finding(number)),
      findings.length === 0 && help(gettext("The master finds no turn to criticise.")),
      html(
        "div",
        { class: "rv-draws" },
        this.#drawButton("luckiest", gettext("Luckiest draw"), luckiest),
        this.#drawButton("unluckiest", gettext("Unluckiest draw"), unluckiest),
      ),
      this.#allMoves(),
    ];
  }

  /** @param {number} number */
  #finding(number) {
    const verdict = this.review.entry(number)?.verdict;
    if (!verdict?.mark) return null;
    return html(
      "button",
      {
        type: "button",
        class: "rv-finding",
        "data-number": number,
        onclick: () => this.actions.show(number),
      },
      badge(verdict.mark),
      html("b", {}, MARK_NAMES[verdict.mark]),
      html("span", {}, this.player.labels.decision(number - 1)),
      html("b", { class: "rv-loss" }, signed(-100 * verdict.loss)),
    );
  }

  /** @type {(id: string, label: string, number: number | null) => HTMLElement | null} */
  #drawButton(id, label, number) {
    if (number === null) return null;
    const luck = this.review.entry(number)?.luck[this.review.seat] ?? 0;
    const go = () => {
      setDrawer(false);
      this.player.seek(number);
    };
    return html(
      "button",
      { type: "button", class: "rv-draw", "data-do": id, "data-number": number, onclick: go },
      html("span", {}, label),
      " ",
      html("b", {}, signed(100 * luck)),
    );
  }

  /** How often the seat earned each mark. It opens to all its moves that had a choice. */
  #allMoves() {
    const moves = this.review.entries.flatMap(({ number, verdict }) =>
      verdict?.seat === this.review.seat && verdict.mark ? [{ number, mark: verdict.mark }] : [],
    );
    if (!moves.length) return null;
    const counts = Object.entries(MARK_NAMES).map(([mark, name]) =>
      html(
        "span",
        { class: "rv-count", title: name },
        badge(/** @type {Mark} */ (mark)),
        html("span", { class: "sh-sr" }, `${name}: `),
        moves.filter((move) => move.mark === mark).length,
      ),
    );
    const buttons = moves.map(({ number, mark }) => {
      const label = `${this.player.labels.decision(number - 1)}: ${MARK_NAMES[mark]}`;
      const go = () => {
        setDrawer(false);
        this.player.seek(number);
      };
      const attributes = { type: "button", title: label, "aria-label": label, onclick: go };
      return html("button", attributes, badge(mark));
    });
    const title = format(gettext("All decisions (%(count)s)"), { count: moves.length });
    return html(
      "details",
      { class: "rv-all" },
      html("summary", {}, html("b", {}, title), html("span", { class: "rv-counts" }, counts)),
      html("div", { class: "rv-moves" }, buttons),
    );
  }
}
