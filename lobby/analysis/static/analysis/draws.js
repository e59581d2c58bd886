/** Picking what is drawn, from all that the pile still holds. */

import { html } from "../lobby/dom.js";
import { button } from "../lobby/frame/controls.js";
import { dialog } from "../lobby/frame/dialog.js";
import { setDrawer } from "../lobby/frame/drawer.js";
import { complain } from "../lobby/frame/notices.js";
import { format, gettext } from "../lobby/i18n.js";

/** @typedef {import("./tree.js").Step} Step */

export class Draws {
  /**
   * @param {import("./session.js").Session} session
   * @param {import("./words.js").Words} words
   */
  constructor(session, words) {
    this.session = session;
    this.words = words;
    session.addEventListener("due", () => this.pick());
  }

  /** Makes the draws that are due. */
  leaveToChance() {
    const step = this.session.current;
    return this.session.draw(step, step.draws, true).catch(complain);
  }

  /** The draw that is due, or else another in place of the current step's. */
  async pick() {
    const { session } = this;
    const step = session.current;
    if (!step.parent || !step.frame) return;
    const due = step.frame.draw_due
      ? step.frame
      : await session.frameAfter(step.parent, step.row.move, [], false).catch(complain);
    if (!due?.pile || session.current !== step || document.querySelector("dialog[open]")) return;

    /** @param {string} [item] without one, chance draws */
    const choose = (item) => {
      close();
      setDrawer(false);
      return session.draw(step, item ? [...due.draws, item] : due.draws, !item).catch(complain);
    };
    const usual = this.#drawnInMainLine(step, due.draws.length);
    const total = due.pile.reduce((sum, [, count]) => sum + count, 0);
    const kinds = due.pile.map(([item, count]) =>
      html(
        "li",
        {},
        this.#kind(item, count, item === usual, () => choose(item)),
      ),
    );
    const buttons = [
      button({ id: "random", label: gettext("Let chance draw"), look: "primary", run: choose }),
      due.pile.some(([item]) => item === usual) &&
        button({ id: "usual", label: gettext("As in the main line"), run: () => choose(usual) }),
    ];
    const left = format(gettext("Left to draw from: %(n)s"), { n: total });
    const content = html(
      "div",
      { class: "an-picker" },
      html("div", { class: "cluster" }, buttons, html("p", { class: "help" }, left)),
      html("ul", {}, kinds),
    );
    const { close, element } = dialog(gettext("What is drawn next?"), content);
    element.classList.add("is-wide");
    content.querySelector("button")?.focus();
  }

  /** @type {(item: string, count: number, isUsual: boolean, onclick: () => void) => HTMLElement} */
  #kind(item, count, isUsual, onclick) {
    const { name, picture } = this.words.drawable(item);
    const label = format(gettext("%(name)s: %(n)s left"), { name, n: count });
    return html(
      "button",
      {
        type: "button",
        class: isUsual && "is-usual",
        "data-item": item,
        "aria-label": label,
        title: label,
        onclick,
      },
      picture ?? html("span", {}, name),
      html("b", {}, `${count}×`),
    );
  }

  /** What the main line has at this place in the order of draws. */
  #drawnInMainLine(/** @type {Step} */ step, /** @type {number} */ made) {
    const before = step.path.slice(0, -1).flatMap(({ draws }) => draws).length + made;
    return this.session.tree.root.sequel.flatMap(({ draws }) => draws)[before];
  }
}
