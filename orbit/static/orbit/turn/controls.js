/** The console: the task line, the gauge and the buttons, and the marks on cards to choose. */

import { html } from "../../lobby/dom.js";
import { update } from "../../lobby/frame/controls.js";
import { gettext } from "../../lobby/i18n.js";
import { icon } from "../../lobby/icons.js";
import { sign } from "../art/sprites.js";
import { Gauge } from "../panels/gauge.js";
import { offer, task } from "../words/task.js";
import { cardLabel, MOVES, moveName } from "../words/terms.js";

/**
 * @typedef {import("../types.js").View} View
 * @typedef {import("../types.js").Context} Context
 * @typedef {{name: string, label: string, detail?: string, legal: boolean}} Choice
 *
 * @typedef {object} Hand what the player is in the middle of
 * @property {boolean} ready whether input counts now
 * @property {number | null} selected a place in the bay
 * @property {import("../types.js").Marked | null} advised
 */

/** @type {(className: string, ...children: (Node | string)[]) => HTMLButtonElement} */
const button = (className, ...children) =>
  html("button", { type: "button", class: `o-button ${className}` }, children);

/** The main and the second button. @type {(view: View, you: number | null, hand: Hand) => Choice[]} */
function choices(view, you, { selected }) {
  const yours = you !== null && view.to_move === you;
  /** @type {(name: string) => Choice} */
  const plain = (name) => ({
    name,
    label: moveName(name, view.phase),
    legal: yours && view.can.includes(name),
  });
  if (!yours || view.phase === "docking") {
    const [reveal, stop] = [plain("reveal"), plain("stop")];
    return [stop.legal ? reveal : { ...reveal, label: gettext("Start docking") }, stop];
  }
  if (view.waiting) {
    return [plain("repel"), { ...plain("dock"), detail: view.waiting.jams ? gettext("Jam!") : "" }];
  }
  const pass = plain("pass");
  if (selected === null)
    return [{ name: "take", label: gettext("Choose a card"), legal: false }, pass];
  const { action, working } = offer(view, you, selected);
  return [{ name: "take", label: action, detail: working, legal: true }, pass];
}

export class Controls {
  gauge = new Gauge();
  task = html("p", { class: "o-task" });
  main = button("o-main");
  second = button("o-second");
  adviceButton = button("o-advise", icon("bulb"), html("span", {}, gettext("Advice")));
  missionButton = button("o-do-mission", sign("mission"), MOVES.mission);

  /**
   * @param {HTMLElement} ticker
   * @param {import("./repeats.js").RepeatGuard} guard
   */
  constructor(ticker, guard) {
    this.guard = guard;
    this.element = html(
      "div",
      { class: "o-console" },
      ticker,
      this.task,
      this.gauge.element,
      this.main,
      this.second,
      this.adviceButton,
    );
  }

  /** @type {(view: View, context: Context, hand: Hand) => void} */
  paint(view, context, hand) {
    const { you, replay, canAdvise } = context;
    const yours = you !== null && view.to_move === you;
    const advised = hand.advised?.move.do;
    this.element.toggleAttribute("data-yours", yours && !replay);
    this.element.toggleAttribute("data-watching", (you === null && !context.shared) || replay);
    this.task.textContent = task(view, context);
    this.gauge.show(view);

    choices(view, replay ? view.to_move : you, hand).forEach(
      ({ name, label, detail, legal }, index) => {
        const element = index ? this.second : this.main;
        const held = this.guard.holds(element, name, performance.now());
        // Not `disabled`, which would drop the keyboard's focus after every move.
        element.ariaDisabled = `${!(legal && hand.ready && !held)}`;
        element.dataset.move = name;
        element.toggleAttribute("data-legal", legal);
        element.toggleAttribute("data-advised", legal && name === advised && name !== "take");
        update(element, [label, detail && html("small", {}, detail)]);
      },
    );
    this.adviceButton.hidden = !canAdvise;
    this.adviceButton.ariaDisabled = `${!hand.ready}`;
    this.adviceButton.toggleAttribute("data-legal", yours);
    this.missionButton.hidden = !yours || replay || !view.doable.length;
    this.missionButton.ariaDisabled = `${!hand.ready}`;
    this.missionButton.toggleAttribute("data-advised", advised === "mission" && !replay);
  }
}

/**
 * Marks the cards that can be taken with their cost, and the selected and the advised ones.
 * @type {(board: import("../board/board.js").Board, view: View, context: Context, hand: Hand) => void}
 */
export function markCards({ bay, missions }, view, { you, replay }, { ready, selected, advised }) {
  const yours = you !== null && view.to_move === you && !replay;
  const choosing = yours && (view.phase === "trading" || view.phase === "follow");
  const glowing = [...(advised?.cards ?? [])];
  /** Of equal cards, only as many glow as were advised. @param {string} id */
  const glows = (id) => glowing.includes(id) && Boolean(glowing.splice(glowing.indexOf(id), 1));

  bay.slots.forEach((slot, index) => {
    const id = slot.dataset.card ?? "";
    const deal = choosing && view.takeable.includes(index) ? offer(view, you, index) : null;
    slot.toggleAttribute("data-takeable", Boolean(deal) && ready);
    slot.toggleAttribute("data-beyond", choosing && !deal);
    slot.toggleAttribute("data-selected", index === selected);
    slot.toggleAttribute("data-advised", glows(id));
    slot.ariaLabel = deal ? `${deal.action}. ${cardLabel(id)}` : cardLabel(id);
    const tag = deal && html("span", { class: "o-tag" }, deal.tag, sign("coins"));
    update(slot, [slot.firstChild, tag]);
  });
  for (const slot of missions.slots) {
    const id = slot.dataset.card ?? "";
    slot.toggleAttribute("data-doable", yours && view.doable.some(({ card }) => card === id));
    slot.toggleAttribute("data-advised", glows(id));
  }
}
