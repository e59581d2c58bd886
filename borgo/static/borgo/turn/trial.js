/** The trial tile, with its figure spots and the round buttons that turn it. */

import { html } from "../../lobby/dom.js";
import { gettext } from "../../lobby/i18n.js";
import { seatColour } from "../../lobby/shapes.js";
import { SIZE } from "../art/geometry.js";
import { areaOn, figureIcon, pinned } from "../board/shapes.js";
import { tileImage } from "../board/sprites.js";
import { iconButton, onNewKey, setEnabled } from "../controls.js";
import { signed } from "../words/terms.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {object} TrialActions
 * @property {(direction: 1 | -1) => void} turn
 * @property {(area: number) => void} toggleFigure
 * @property {() => void} pressTile
 */

export class Trial {
  #face = html("div", { class: "bg-face" });
  #spots = html("div");
  #gain = html("span", { class: "bg-gain" });
  #ifNewPlace = onNewKey();

  /** @param {TrialActions} actions */
  constructor(actions) {
    this.actions = actions;
    this.#face.addEventListener("click", actions.pressTile);
    this.turners = [
      iconButton("trial-left", "turnLeft", gettext("Turn left"), () => actions.turn(-1)),
      iconButton("trial-right", "turnRight", gettext("Turn right"), () => actions.turn(1)),
    ];
    for (const turner of this.turners) turner.tabIndex = -1;
    // The dock has each of these controls too, for the keyboard and screen readers.
    const attributes = { class: "bg-trial", "aria-hidden": "true", hidden: true };
    this.element = html("div", attributes, this.#face, this.#spots, this.#gain, this.turners);
  }

  /**
   * @param {Draft | null} draft
   * @param {number} seat
   * @param {boolean} editable
   */
  show(draft, seat, editable) {
    const place = draft?.place;
    this.element.hidden = !place;
    if (!place) return;
    const tile = { ...place, kind: draft.drawn.kind };
    this.element.classList.toggle("is-editable", editable);
    this.element.style.setProperty("--seat", seatColour(seat));
    this.#ifNewPlace(place, () => {
      Object.assign(this.element.style, pinned(place));
      this.element.dataset.place = `${place.x},${place.y},${place.rot}`;
      this.#face.replaceChildren(tileImage(tile.kind, place.rot));
      this.#spots.replaceChildren(
        ...[...place.spots.keys()].map((area) => this.#spot(tile, area, seat)),
      );
    });
    for (const spot of /** @type {HTMLCollectionOf<HTMLElement>} */ (this.#spots.children)) {
      spot.classList.toggle("is-taken", spot.dataset.area === `${draft.figure}`);
    }
    for (const turner of this.turners) setEnabled(turner, draft.canTurn);
    this.#gain.textContent = draft.gain ? signed(draft.gain) : "";
  }

  /**
   * @param {import("../position.js").Tile} tile
   * @param {number} area
   * @param {number} seat
   */
  #spot(tile, area, seat) {
    const { spot, type } = areaOn(tile, area);
    return html(
      "span",
      {
        class: "bg-spot",
        "data-area": area,
        style: pinned({ x: spot[0] / SIZE, y: spot[1] / SIZE }),
        onclick: () => this.actions.toggleFigure(area),
      },
      figureIcon(seat, type === "field"),
    );
  }
}
