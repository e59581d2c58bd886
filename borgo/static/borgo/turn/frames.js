/** A frame on every cell where the drawn tile fits. Together they are one stop for the Tab key. */

import { html } from "../../lobby/dom.js";
import { format, gettext } from "../../lobby/i18n.js";
import { pinned } from "../board/shapes.js";
import { onNewKey } from "../controls.js";
import { sameCell } from "../position.js";
import { cellName, signed } from "../words/terms.js";

/**
 * @typedef {import("../position.js").Cell} Cell
 * @typedef {import("./draft.js").Draft} Draft
 */

/** @type {(cells: Cell[], from: Cell, down: number) => Cell | undefined} */
function nextInColumn(cells, from, down) {
  const effort = (/** @type {Cell} */ { x, y }) => Math.abs(y - from.y) + 2 * Math.abs(x - from.x);
  return cells.filter(({ y }) => (y - from.y) * down > 0).sort((a, b) => effort(a) - effort(b))[0];
}

export class Frames {
  element = html("div", {
    class: "bg-frames",
    role: "toolbar",
    "aria-label": gettext("Places for the tile"),
  });
  /** @type {Cell[]} */
  #cells = [];
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #ifNewDraft = onNewKey();

  /**
   * @param {(cell: Cell) => void} onPress
   * @param {(cell: Cell) => void} onFocus by keyboard
   */
  constructor(onPress, onFocus) {
    this.onPress = onPress;
    this.onFocus = onFocus;
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** The cell that has the keyboard's focus. */
  get focused() {
    return this.#cells[this.#buttons.findIndex((frame) => frame.matches(":focus-visible"))] ?? null;
  }

  /** @param {Draft | null} draft null when there is nothing to lay */
  show(draft) {
    this.#ifNewDraft(draft, () => {
      this.#cells = draft?.cells ?? [];
      this.#buttons = this.#cells.map((cell, index) => this.#build(cell, index));
      this.element.replaceChildren(...this.#buttons);
    });
    this.element.hidden = !draft;
    if (!draft) return;
    this.#cells.forEach((cell, index) => {
      const fits = draft.placeFor(cell)?.rot === draft.rot;
      const text = fits
        ? gettext("%(cell)s: fits, %(points)s")
        : gettext("%(cell)s: fits after turning, %(points)s");
      const frame = this.#buttons[index];
      frame.classList.toggle("is-turned", !fits);
      frame.ariaPressed = `${sameCell(cell, draft.place)}`;
      frame.ariaLabel = format(text, { cell: cellName(cell), points: signed(draft.bestAt(cell)) });
    });
  }

  focus() {
    this.#buttons.find((frame) => frame.tabIndex === 0)?.focus({ preventScroll: true });
  }

  /**
   * @param {Cell} cell
   * @param {number} index
   */
  #build(cell, index) {
    const frame = html("button", {
      type: "button",
      class: "bg-frame",
      "data-cell": `${cell.x},${cell.y}`,
      tabindex: index ? -1 : 0,
      style: pinned(cell),
      onclick: () => this.onPress(cell),
      onfocus: () => {
        for (const other of this.#buttons) other.tabIndex = other === frame ? 0 : -1;
        if (frame.matches(":focus-visible")) this.onFocus(cell);
      },
    });
    return frame;
  }

  /** Left and right go through all frames in reading order; up and down go to the nearest. @param {KeyboardEvent} event */
  #onKey(event) {
    const cells = this.#cells;
    const index = this.#buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    /** @type {Record<string, Cell | undefined>} */
    const targets = {
      ArrowLeft: cells.at(index - 1),
      ArrowRight: cells[(index + 1) % cells.length],
      ArrowUp: nextInColumn(cells, cells[index], -1),
      ArrowDown: nextInColumn(cells, cells[index], 1),
      Home: cells[0],
      End: cells.at(-1),
    };
    const target = targets[event.key];
    if (!target) return;
    event.preventDefault();
    this.#buttons[cells.indexOf(target)].focus({ preventScroll: true });
  }
}
