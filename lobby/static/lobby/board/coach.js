/** A strip above the stage for a sentence or two and up to three buttons. Needs `css/coach.css`. */

import { html } from "../dom.js";
import { button } from "../frame/controls.js";
import { byId } from "../frame/page.js";
import { shieldClicks } from "../frame/shield.js";
import { gettext } from "../i18n.js";
import { icon } from "../icons.js";

/**
 * @typedef {object} Words
 * @property {string} text
 * @property {string} [title] a few bold words before it
 * @property {string} [note] set apart after it, such as a reward
 * @property {"good" | "bad"} [tone]
 * @property {import("../icons.js").IconName | Node} [icon] by default it follows the tone
 * @property {import("../frame/controls.js").Action[]} [actions]
 * @property {boolean} [focus] leads the keyboard to the primary button, or else to the first
 */

const ICONS = /** @type {const} */ ({ good: "check", bad: "close", plain: "bulb" });

/** Make it before it first speaks: a screen reader misses a live region that comes with its text. */
export class Coach {
  #picture = html("span", { class: "sh-coach-icon", "aria-hidden": "true" });
  #words = html("p", { role: "status", tabindex: -1 });
  #actions = html("div", { class: "sh-coach-actions" });
  element = html(
    "section",
    { id: "coach", class: "sh-coach", "aria-label": gettext("Guidance"), "data-silent": true },
    this.#picture,
    this.#words,
    this.#actions,
  );

  constructor() {
    byId("arena").before(this.element);
    shieldClicks(this.#actions, () => this.element.hasAttribute("data-silent"));
  }

  /** @param {Words} words */
  say({ text, title, note, tone, icon: picture = ICONS[tone ?? "plain"], actions = [], focus }) {
    const focused = this.#actions.contains(document.activeElement) && document.activeElement;
    this.element.removeAttribute("data-silent");
    this.element.dataset.tone = tone ?? "plain";
    this.#picture.replaceChildren(typeof picture === "string" ? icon(picture) : picture);
    if (this.#words.textContent !== [title, text, note].filter(Boolean).join(" ")) {
      this.#words.replaceChildren(...(title ? [html("b", {}, title), " "] : []), text);
      if (note) this.#words.append(" ", html("span", { class: "sh-coach-note" }, note));
    }
    const buttons = actions.map(button);
    this.#actions.replaceChildren(...buttons);
    if (!focus && !focused) return;
    const same = focused && buttons.find((each) => each.isEqualNode(focused));
    const primary = buttons.find((each) => each.matches(".primary"));
    ((!focus && same) || primary || buttons[0] || this.#words).focus();
  }

  /** Gives its room back to the stage. */
  hide() {
    this.element.toggleAttribute("data-silent", true);
    this.#words.replaceChildren();
    this.#actions.replaceChildren();
  }
}
