/** Opens the card info by hover, long press, focus or tap, and keeps it true while it is open. */

import { inspect } from "../../lobby/inspect.js";
import { cardInfo, pileInfo } from "./info.js";

export class Inspector {
  /** @type {{slot: HTMLElement, content: HTMLElement} | null} */
  #open = null;

  /**
   * @param {import("../types.js").Shell} shell
   * @param {() => [import("../types.js").View, import("../types.js").Context]} current
   */
  constructor(shell, current) {
    this.shell = shell;
    this.current = current;
    // The body, since cards lie in dialogs too.
    inspect(document.body, (target) => {
      const slot = target.closest(".o-slot");
      return slot instanceof HTMLElement ? { key: slot, content: () => this.#content(slot) } : null;
    });
    document.addEventListener("pointerdown", () => this.hide(), { capture: true });
    document.addEventListener("focusout", () => this.#isTapped && this.hide());
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.hide());
  }

  #isTapped = false;

  /** Shows a card that was pressed where it cannot be chosen. @param {HTMLElement} slot */
  show(slot) {
    const content = this.#content(slot);
    this.shell.info.show(content, slot.getBoundingClientRect());
    this.#isTapped = true;
    const sentences = content.querySelectorAll("p, li");
    this.shell.announce([...sentences].map((node) => node.textContent).join(" "));
    slot.addEventListener(
      "pointerleave",
      ({ pointerType }) => pointerType === "mouse" && this.hide(),
      { once: true },
    );
  }

  hide() {
    if (this.#open?.content.isConnected) this.shell.info.hide();
    this.#open = null;
    this.#isTapped = false;
  }

  /** After the table has changed. */
  refresh() {
    if (!this.#open?.content.isConnected) return;
    const { slot } = this.#open;
    if (slot.isConnected) this.shell.info.show(this.#content(slot), slot.getBoundingClientRect());
    else this.hide();
  }

  /** @param {HTMLElement} slot */
  #content(slot) {
    const { card, waiting } = slot.dataset;
    const row = slot.closest("[data-place]")?.getAttribute("data-place") ?? "";
    const place = waiting === undefined ? row : "waiting";
    const content = card ? cardInfo(card, place, ...this.current()) : pileInfo(...this.current());
    this.#open = { slot, content };
    return content;
  }
}
