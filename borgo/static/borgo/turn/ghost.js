/** The drawn tile under the mouse: it snaps into a frame, and shows the most that it scores there. */

import { html } from "../../lobby/dom.js";
import { SIZE } from "../art/geometry.js";
import { tileImage } from "../board/sprites.js";
import { onNewKey } from "../controls.js";
import { sameCell } from "../position.js";
import { signed } from "../words/terms.js";

export class Ghost {
  #face = html("div", { class: "bg-face" });
  #gain = html("span", { class: "bg-gain" });
  #ifNewFace = onNewKey();
  element = html(
    "div",
    { class: "bg-ghost", "aria-hidden": "true", hidden: true },
    this.#face,
    this.#gain,
  );

  /**
   * @param {import("./draft.js").Draft | null} draft
   * @param {import("../position.js").Cell | null} point in the world
   */
  show(draft, point) {
    const cell = point && { x: Math.floor(point.x), y: Math.floor(point.y) };
    const place = cell && draft?.placeFor(cell);
    const wanted = draft?.place ? place && !sameCell(place, draft.place) : draft;
    this.element.hidden = !(point && wanted);
    if (!draft || !point || !wanted) return;
    const { kind } = draft.drawn;
    const { rot } = place ?? draft;
    const { x, y } = place ?? point;
    const best = place ? draft.bestAt(place) : 0;
    this.#ifNewFace(kind + rot, () => this.#face.replaceChildren(tileImage(kind, rot)));
    this.element.classList.toggle("is-loose", !place);
    this.element.style.translate = `${x * SIZE}px ${y * SIZE}px`;
    this.#gain.classList.toggle("is-nothing", !best);
    this.#gain.textContent = place ? signed(best) : "";
  }
}
