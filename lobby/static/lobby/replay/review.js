/** The strong computer's review of your moves, and playing on from one of them. */

import { html } from "../dom.js";
import { button, update } from "../frame/controls.js";
import { setDrawer } from "../frame/drawer.js";
import { complain, showNotices } from "../frame/notices.js";
import { page, request } from "../frame/page.js";
import { format, gettext } from "../i18n.js";

/**
 * @typedef {object} Finding
 * @property {number} position the frame in which the move was due
 * @property {number} loss
 * @property {import("../contract.js").Advice} better
 *
 * @typedef {object} Progress
 * @property {"none" | "running" | "done"} status
 * @property {number} done
 * @property {number} total
 * @property {Finding[]} findings
 */

const POLL_MS = 500;
const RETRY_MS = 3000;

/** @param {number} position */
export async function playOn(position) {
  const response = await request(page.urls.playOn, { move: `${position}` }).catch(complain);
  if (response) location.assign((await response.json()).url);
}

export class Review {
  /** @type {Progress | null} */
  #progress = null;
  /** @type {Finding | null} */
  #open = null;

  /**
   * @param {HTMLElement} element
   * @param {import("./player.js").Player} player
   */
  constructor(element, player) {
    this.element = element;
    this.player = player;
    player.addEventListener("change", () => {
      if (!this.#open || player.position === this.#open.position) return;
      this.#open = null;
      showNotices([]);
      this.#draw();
    });
    this.#poll();
  }

  #poll() {
    request(page.urls.review).then(
      (response) => this.#hear(response),
      () => setTimeout(() => this.#poll(), RETRY_MS),
    );
  }

  /** @param {Response} response */
  async #hear(response) {
    this.#progress = await response.json();
    this.#draw();
    if (this.#progress?.status === "running") setTimeout(() => this.#poll(), POLL_MS);
  }

  #draw() {
    if (!this.#progress) return;
    this.element.dataset.status = this.#progress.status;
    update(this.element, this.#content(this.#progress));
    for (const item of this.element.querySelectorAll("[data-position]")) {
      const open = item.getAttribute("data-position") === `${this.#open?.position}`;
      item.ariaCurrent = open ? "true" : null;
    }
  }

  /** @param {Progress} progress */
  #content({ status, done, total, findings }) {
    const say = (/** @type {string} */ text) => html("p", { class: "help" }, text);
    if (status === "none") {
      const run = () => request(page.urls.review, {}).then((r) => this.#hear(r), complain);
      const label = gettext("Review my moves");
      return [button({ id: "review", label, icon: "bulb", look: "primary", run })];
    }
    if (status === "running") {
      const text = gettext("The strong computer is going over your moves …");
      return [say(text), html("progress", { max: total || 1, value: done, "aria-label": text })];
    }
    if (!findings.length) return [say(gettext("The strong computer found no better move."))];
    return [
      say(gettext("These moves cost you most:")),
      ...findings.map((finding) => this.#item(finding)),
    ];
  }

  /** @param {Finding} finding */
  #item(finding) {
    const { position, loss } = finding;
    return html(
      "button",
      {
        type: "button",
        class: "sh-finding",
        "data-position": position,
        onclick: () => this.#show(finding),
      },
      html("b", {}, format(gettext("Move %(n)s"), { n: position + 1 })),
      html("span", {}, this.player.stage.game.describeLoss(loss)),
    );
  }

  /** @param {Finding} finding */
  async #show(finding) {
    const { position, better } = finding;
    setDrawer(false);
    await this.player.seek(position);
    if (this.player.position !== position) return;
    this.#open = finding;
    const reason = this.player.stage.game.showAdvice(better);
    const mine = () => this.player.seek(position + 1, { animate: true });
    showNotices([
      {
        id: "better",
        icon: "bulb",
        text: format(gettext("Better: %(reason)s"), { reason }),
        actions: [
          { id: "my-move", label: gettext("My move"), run: mine },
          {
            id: "play-on",
            label: gettext("Play on from here"),
            look: "primary",
            run: () => playOn(this.player.position),
          },
        ],
      },
    ]);
    this.#draw();
    this.element.querySelector(/** @type {"button"} */ ("[aria-current]"))?.focus();
  }
}
