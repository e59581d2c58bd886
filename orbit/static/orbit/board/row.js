/** A row of cards. It is one stop for the Tab key, and the arrow keys move within it. */

import { html } from "../../lobby/dom.js";
import { cardFace } from "../art/card.js";
import { cardLabel } from "../words/terms.js";

/** @type {(id: string) => HTMLButtonElement} */
export function cardButton(id) {
  const attributes = { type: "button", class: "o-slot", "data-card": id };
  return html("button", { ...attributes, "aria-label": cardLabel(id) }, cardFace(id));
}

/** @type {(from: DOMRect, to: DOMRect) => string} the transform that lays `to` over `from` */
export function offset(from, to) {
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  return `translate(${x}px, ${y}px) scale(${from.width / to.width})`;
}

export class Row {
  /** @type {HTMLButtonElement[]} */
  slots = [];
  #list = html("div", { class: "o-cards" });

  /**
   * @param {string} place names the row in CSS and for the info window
   * @param {string} label
   * @param {string} empty what stands there when no card does
   */
  constructor(place, label, empty) {
    this.element = html(
      "div",
      { class: `o-row o-${place}`, "data-place": place, role: "toolbar", "aria-label": label },
      this.#list,
      html("p", { class: "o-empty" }, empty),
    );
    this.element.addEventListener("keydown", (event) => this.#walk(event));
    this.element.addEventListener("focusin", ({ target }) => this.#enterAt(target));
    this.element.addEventListener("wheel", (event) => this.#roll(event), { passive: true });
  }

  /**
   * Shows these cards. Those that stay keep their elements, and slide to their new places.
   * @param {string[]} ids
   * @param {number} [ms]
   */
  set(ids, ms = 0) {
    const old = [...this.slots];
    if (`${ids}` === `${old.map((slot) => slot.dataset.card)}` && !this.#hasStrays()) return;
    const before = new Map(ms ? old.map((slot) => [slot, slot.getBoundingClientRect()]) : []);
    this.slots = ids.map((id) => {
      const index = old.findIndex((slot) => slot.dataset.card === id);
      return index < 0 ? cardButton(id) : old.splice(index, 1)[0];
    });
    this.#arrange();
    for (const [slot, box] of before) {
      if (!slot.isConnected) continue;
      const transform = [offset(box, slot.getBoundingClientRect()), "none"];
      slot.animate({ transform }, { duration: ms, easing: "ease-out" });
    }
  }

  /** Marks one of several equal cards as the one that the next `set` removes. @param {Element} slot */
  release(slot) {
    this.slots = this.slots.filter((other) => other !== slot);
  }

  /** @param {string} id */
  find(id) {
    return this.slots.findLast((slot) => slot.dataset.card === id);
  }

  /** Scrolls the row, and nothing around it, until the card is in sight. @param {HTMLElement} slot */
  bringIntoView(slot) {
    const { left, right } = this.element.getBoundingClientRect();
    const box = slot.getBoundingClientRect();
    const margin = box.width / 6;
    this.element.scrollLeft +=
      Math.max(0, box.right + margin - right) - Math.max(0, left + margin - box.left);
  }

  #hasStrays() {
    return this.#list.childElementCount !== this.slots.length;
  }

  #arrange() {
    const kept = new Set(/** @type {Element[]} */ (this.slots));
    for (const child of [...this.#list.children]) if (!kept.has(child)) child.remove();
    this.slots.forEach((slot, index) => {
      const there = this.#list.children[index] ?? null;
      if (there !== slot) this.#list.insertBefore(slot, there);
    });
    this.#list.style.setProperty("--count", `${this.slots.length}`);
    this.#enterAt(this.slots.find((slot) => slot === document.activeElement) ?? this.slots[0]);
  }

  /** @param {EventTarget | null | undefined} entry */
  #enterAt(entry) {
    for (const slot of this.slots) slot.tabIndex = slot === entry ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  #walk(event) {
    const index = this.slots.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined || index < 0) return;
    event.preventDefault();
    event.stopPropagation();
    this.slots.at(next % this.slots.length)?.focus();
  }

  /** A mouse cannot swipe, so its wheel scrolls sideways. @param {WheelEvent} event */
  #roll({ deltaX, deltaY }) {
    if (!deltaX) this.element.scrollLeft += deltaY;
  }
}
