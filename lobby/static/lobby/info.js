/** The info window: one floating panel that stands beside what it explains. */

import { html } from "./dom.js";

const GAP = 10;
const panel = html("div", { id: "info", class: "sh-info", role: "tooltip", popover: "manual" });

/**
 * Puts a fixed element beside `near`, on the first side with room, and always on the screen.
 * @param {HTMLElement} element
 * @param {DOMRect} near
 */
export function placeBeside(element, near) {
  const { offsetWidth: width, offsetHeight: height } = element;
  const centreX = near.left + (near.width - width) / 2;
  const centreY = near.top + (near.height - height) / 2;
  // Above comes first, since a finger hides what is below it.
  const sides = [
    { x: centreX, y: near.top - height - GAP, spare: near.top - height },
    { x: near.right + GAP, y: centreY, spare: innerWidth - near.right - width },
    { x: near.left - width - GAP, y: centreY, spare: near.left - width },
    { x: centreX, y: near.bottom + GAP, spare: innerHeight - near.bottom - height },
  ];
  const side =
    sides.find(({ spare }) => spare >= 2 * GAP) ??
    sides.reduce((best, next) => (next.spare > best.spare ? next : best));
  element.style.left = `${Math.max(GAP, Math.min(side.x, innerWidth - width - GAP))}px`;
  element.style.top = `${Math.max(GAP, Math.min(side.y, innerHeight - height - GAP))}px`;
}

export const info = {
  /**
   * @param {Node} content
   * @param {DOMRect} near
   */
  show(content, near) {
    info.hide();
    panel.replaceChildren(content);
    document.body.append(panel);
    // As a popover it lies above modal dialogs too.
    panel.showPopover();
    placeBeside(panel, near);
  },

  hide() {
    panel.remove();
  },
};
