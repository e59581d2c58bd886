/** The tree as a list: a line runs downwards, and its variations are indented where they begin. */

import { html } from "../lobby/dom.js";
import { byId } from "../lobby/frame/page.js";
import { gettext } from "../lobby/i18n.js";
import { seatMark } from "../lobby/shapes.js";

/** @typedef {import("./tree.js").Step} Step */

const DEEPEST_INDENT = 5;

export class MoveList {
  element = byId("moves");
  /** @type {Step[]} from top to bottom */
  listed = [];
  /** @type {WeakMap<Step, HTMLElement>} */
  #rows = new WeakMap();
  #made = 0;

  /**
   * @param {import("./session.js").Session} session
   * @param {import("./words.js").Words} words
   */
  constructor(session, words) {
    this.session = session;
    this.words = words;
    session.addEventListener("edit", () => this.#draw());
    session.addEventListener("go", () => this.#mark());
    // A drawer that opens gives the list its size.
    new ResizeObserver(() => this.#mark()).observe(this.element);
    this.#draw();
  }

  /** The step so many rows above or below the current one. @param {number} rows */
  beside(rows) {
    return this.listed[this.listed.indexOf(this.session.current) + rows];
  }

  #draw() {
    this.listed = [];
    this.#list(this.session.tree.root.children[0], 0);
    const rows = this.listed.map((step) => this.#row(step));
    const wanted = new Set(/** @type {Element[]} */ (rows));
    for (const row of [...this.element.children]) if (!wanted.has(row)) row.remove();
    let next = this.element.firstElementChild;
    for (const row of rows) {
      if (row === next) next = row.nextElementSibling;
      else this.element.insertBefore(row, next);
    }
    this.#mark();
  }

  /** @type {(first: Step, depth: number) => void} */
  #list(first, depth) {
    for (const step of [first, ...first.sequel]) {
      const row = this.#row(step);
      row.ariaLevel = `${depth + 1}`;
      row.style.setProperty("--depth", `${Math.min(depth, DEEPEST_INDENT)}`);
      row.classList.toggle("is-branch", step === first && depth > 0);
      this.listed.push(step);
      const [main, ...variations] = step.siblings;
      if (step === main) for (const variation of variations) this.#list(variation, depth + 1);
    }
  }

  /** @param {Step} step */
  #row(step) {
    const row = this.#rows.get(step) ?? this.#make(step);
    this.#rows.set(step, row);
    return row;
  }

  /** @param {Step} step */
  #make(step) {
    const { number, row, draws } = step;
    const mover = row.seat !== null && [
      html("span", { class: "an-number" }, number),
      seatMark(row.seat),
      html("span", { class: "sh-sr" }, this.session.names[row.seat]),
    ];
    return html(
      "li",
      {
        id: `step-${++this.#made}`,
        role: "treeitem",
        "aria-selected": "false",
        "data-number": number,
        onclick: () => this.session.go(step, { animate: true }),
      },
      mover || html("b", {}, gettext("Start")),
      html("span", { class: "an-step" }, this.words.describeStep(row, draws)),
    );
  }

  #mark() {
    const { element } = this;
    const row = this.#row(this.session.current);
    element.querySelector('[aria-selected="true"]')?.setAttribute("aria-selected", "false");
    row.ariaSelected = "true";
    if (!row.isConnected) return;
    element.setAttribute("aria-activedescendant", row.id);
    // Not `scrollIntoView`, which would also move the page's frame.
    const room = Math.min(row.offsetHeight, (element.clientHeight - row.offsetHeight) / 2);
    const lowest = row.offsetTop + row.offsetHeight + room - element.clientHeight;
    element.scrollTop = Math.min(Math.max(element.scrollTop, lowest), row.offsetTop - room);
  }
}
