/** The panel under the landscape: the drawn tile, what to do now, and the buttons for it. */

import { html } from "../../lobby/dom.js";
import { gettext, pgettext } from "../../lobby/i18n.js";
import { icon } from "../../lobby/icons.js";
import { areaOn, figureIcon, regionPicture } from "../board/shapes.js";
import { tileImage } from "../board/sprites.js";
import { button, iconButton, onNewKey, setEnabled } from "../controls.js";
import { signed, typeName } from "../words/terms.js";
import { areaWords, tileWords } from "../words/tiles.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("../words/task.js").Task} Task
 * @typedef {object} DockActions
 * @property {(direction: 1 | -1) => void} turn
 * @property {(area: number) => void} toggleFigure
 * @property {() => void} pickUp
 * @property {() => void} lay
 * @property {() => void} advise
 */

export class Dock {
  hand = html("div", { class: "bg-hand", role: "img", tabindex: 0 });
  #headline = html("strong");
  #detail = html("span");
  #task = html("p", { class: "bg-task" }, this.#headline, this.#detail);
  #choices = html("div", {
    class: "bg-choices",
    role: "group",
    "aria-label": gettext("Set a figure"),
  });
  #ifNewHand = onNewKey();
  #ifNewPlace = onNewKey();
  /** What the skip button does. */
  onSkip = () => {};

  /**
   * @param {DockActions} actions
   * @param {HTMLElement} ticker
   */
  constructor(actions, ticker) {
    this.actions = actions;
    this.turners = [
      iconButton("turn-left", "turnLeft", gettext("Turn left"), () => actions.turn(-1)),
      iconButton("turn-right", "turnRight", gettext("Turn right"), () => actions.turn(1)),
    ];
    this.advice = iconButton("advice", "bulb", pgettext("borgo", "Advice"), actions.advise);
    const back = pgettext("borgo", "Back");
    this.back = button(
      "back",
      { class: "button", title: back },
      actions.pickUp,
      icon("undo"),
      html("span", {}, back),
    );
    this.lay = button("lay", { class: "button primary" }, actions.lay, gettext("Lay"));
    this.skip = button(
      "skip",
      { class: "button", hidden: true },
      () => this.onSkip(),
      pgettext("borgo", "Skip"),
    );
    this.element = html(
      "div",
      { class: "bg-dock" },
      html("div", { class: "bg-ticker" }, ticker),
      html("div", { class: "bg-supply" }, this.hand, this.turners),
      this.#task,
      this.#choices,
      html("div", { class: "bg-actions" }, this.advice, this.back, this.lay, this.skip),
    );
  }

  /** @param {Task} task */
  showTask({ headline, detail = "", tone = "" }) {
    this.#headline.textContent = headline;
    this.#detail.textContent = detail;
    this.#task.dataset.tone = tone;
  }

  /**
   * @param {string | undefined} kind
   * @param {number} rot
   */
  showHand(kind, rot) {
    this.#ifNewHand(`${kind}${rot}`, () => {
      this.hand.replaceChildren(kind ? tileImage(kind, rot) : "");
      this.hand.ariaLabel = kind
        ? `${gettext("Drawn tile")}: ${tileWords(kind, rot)}`
        : gettext("No tile is drawn");
    });
  }

  /**
   * @param {Draft | null} draft null unless the player can act
   * @param {number} seat
   */
  showControls(draft, seat) {
    const place = draft?.place;
    for (const turner of this.turners) setEnabled(turner, Boolean(draft?.canTurn));
    setEnabled(this.advice, Boolean(draft));
    setEnabled(this.back, Boolean(place));
    setEnabled(this.lay, Boolean(place));
    this.#ifNewPlace(place, () => {
      const areas = [...(place?.spots.keys() ?? [])];
      this.#choices.replaceChildren(
        ...(draft ? areas.map((area) => this.#choice(draft, area, seat)) : []),
      );
      this.#choices.hidden = !areas.length;
    });
    for (const choice of /** @type {HTMLCollectionOf<HTMLElement>} */ (this.#choices.children)) {
      choice.ariaPressed = `${choice.dataset.area === `${draft?.figure}`}`;
    }
  }

  /**
   * @param {Draft} draft
   * @param {number} area
   * @param {number} seat
   */
  #choice({ drawn, rot, place }, area, seat) {
    const tile = { x: 0, y: 0, kind: drawn.kind, rot };
    const { type } = areaOn(tile, area);
    const gain = (place?.spots.get(area) ?? 0) - (place?.gain ?? 0);
    const label = areaWords(tile.kind, rot, area) + (gain ? `, ${signed(gain)}` : "");
    return button(
      "figure",
      { class: "bg-choice", "data-area": area, "aria-label": label, title: label },
      () => this.actions.toggleFigure(area),
      regionPicture([tile], [area], { x: 0, y: 0, width: 1, height: 1 }),
      figureIcon(seat, type === "field"),
      html("small", {}, typeName(type)),
      gain ? html("b", {}, signed(gain)) : "",
    );
  }
}
