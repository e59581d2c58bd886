/** The strong computer's review of your moves: where there is no master, and those that are stored. */

import { playOn } from "../board/play-on.js";
import { html } from "../dom.js";
import { button, update } from "../frame/controls.js";
import { setDrawer } from "../frame/drawer.js";
import { complain, showNotices } from "../frame/notices.js";
import { page, request } from "../frame/page.js";
import { gettext } from "../i18n.js";

/**
 * @typedef {object} Finding
 * @property {number} number of the move, from 1; it was due in the frame before
 * @property {number} loss
 * @property {import("../contract.js").Advice} better
 *
 * @typedef {object} Progress
 * @property {boolean} finished
 * @property {number} done
 * @property {number} total
 * @property {Finding[]} marked
 */

const POLL_MS = 500;
const RETRY_MS = 3000;

export class Review {
  /** @type {Progress | null} */
  #progress = null;
  /** @type {Finding | null} */
  #open = null;

  /**
   * @param {HTMLElement} element
   * @param {import("./player.js").Player} player
   * @param {(positions: number[]) => void} flag marks the costliest moves on the chart
   * @param {{storedOnly: boolean, atOnce: boolean}} how `atOnce` starts it unasked
   */
  constructor(element, player, flag, { storedOnly, atOnce }) {
    this.storedOnly = storedOnly;
    this.flag = flag;
    this.element = element;
    this.player = player;
    player.addEventListener("change", () => {
      if (!this.#open || (player.reviewing && player.position === this.#open.number - 1)) return;
      this.#open = null;
      showNotices([]);
      this.#markOpen();
    });
    if (atOnce && !storedOnly) this.#start();
    else this.#poll();
  }

  async #start() {
    const response = await request(page.urls.review, {}).catch(complain);
    if (!response) return this.#poll();
    await this.#hear(response);
  }

  #poll() {
    request(page.urls.review).then(
      (response) => this.#hear(response),
      () => setTimeout(() => this.#poll(), RETRY_MS),
    );
  }

  /** @param {Response} response */
  async #hear(response) {
    this.#progress = (await response.json()).review;
    update(this.element, this.#content(this.#progress));
    this.flag(this.#progress?.marked.map(({ number }) => number - 1) ?? []);
    if (this.#progress?.finished === false) setTimeout(() => this.#poll(), POLL_MS);
  }

  #markOpen() {
    for (const item of this.element.querySelectorAll("[data-number]")) {
      const open = item.getAttribute("data-number") === `${this.#open?.number}`;
      item.ariaCurrent = open ? "true" : null;
    }
  }

  /** @param {Progress | null} progress */
  #content(progress) {
    const say = (/** @type {string} */ text) => html("p", { class: "help" }, text);
    if (!progress) {
      if (this.storedOnly) return [];
      const run = () => this.#start();
      const label = gettext("Review my moves");
      return [button({ id: "review", label, icon: "bulb", look: "primary", run })];
    }
    const { finished, done, total, marked } = progress;
    if (!finished) {
      const text = gettext("The strong computer is going over your moves …");
      return [say(text), html("progress", { max: total || 1, value: done, "aria-label": text })];
    }
    if (!marked.length) return [say(gettext("The strong computer found no better move."))];
    const earlier = gettext("The strong computer’s earlier review named these decisions:");
    return [
      say(this.storedOnly ? earlier : gettext("These decisions cost you most:")),
      ...marked.map((finding) => this.#item(finding)),
    ];
  }

  /** @param {Finding} finding */
  #item(finding) {
    const { number, loss } = finding;
    return html(
      "button",
      {
        type: "button",
        class: "sh-finding",
        "data-number": number,
        onclick: () => this.#show(finding),
      },
      html("b", {}, this.player.labels.decision(number - 1)),
      html("span", {}, this.player.stage.game.describeLoss?.(loss) ?? loss),
    );
  }

  /** @param {Finding} finding */
  async #show(finding) {
    const { number, better } = finding;
    const position = number - 1;
    setDrawer(false);
    await this.player.seek(position, { reviewing: true });
    if (this.player.position !== position) return;
    this.#open = finding;
    const reason = this.player.stage.game.showAdvice(better);
    const mine = () => this.player.seek(position + 1, { animate: true });
    showNotices([
      {
        id: "better",
        icon: "bulb",
        text: this.player.labels.better(position, reason),
        actions: [
          { id: "my-move", label: gettext("My choice"), run: mine },
          {
            id: "play-on",
            label: gettext("Play on from here"),
            look: "primary",
            run: () => playOn(this.player.position),
          },
        ],
      },
    ]);
    this.#markOpen();
  }
}
