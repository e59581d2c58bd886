/** The info window: one floating panel that stands beside what it explains. A tap closes it. */

import { html } from "./dom.js";
import { hasRoom, placeBeside, release } from "./frame/floating.js";
import { shield, topLayer } from "./frame/shield.js";

export { placeBeside };

// With no listener, a touch screen would hand a tap near its edge to the nearest button.
const panel = html("div", { id: "info", class: "sh-info", role: "tooltip", onclick() {} });
/** While a finger is on it, the panel stays: the tap would otherwise end on what lies below. */
let isPressed = false;

export const info = {
  /**
   * @param {Node} content
   * @param {DOMRect} near
   */
  show(content, near) {
    isPressed = false;
    panel.replaceChildren(content);
    topLayer().append(panel);
    placeBeside(panel, near);
  },

  hide() {
    if (isPressed) return;
    panel.remove();
    release(panel);
  },
};

/** @param {PointerEvent} event */
function isOnPanel({ clientX: x, clientY: y }) {
  const { left, right, top, bottom } = panel.getBoundingClientRect();
  return panel.isConnected && x >= left && x <= right && y >= top && y <= bottom;
}

/** The panel gives way to a mouse, which may be heading for what lies below. @param {PointerEvent} event */
function move(event) {
  if (event.pointerType !== "mouse") return;
  panel.classList.add("gives-way");
  if (isOnPanel(event)) info.hide();
}

/** @param {PointerEvent} event */
function press(event) {
  // If the stage is about to take its room back, no tap would land where it was aimed.
  isPressed = isOnPanel(event) || hasRoom(panel);
  if (isPressed && panel.classList.contains("gives-way")) shield(event);
  panel.classList.toggle("gives-way", event.pointerType === "mouse");
}

/** @param {PointerEvent} event */
function lift(event) {
  if (!isPressed) return;
  isPressed = false;
  info.hide();
  shield(event);
}

// On the window, to come before the listeners that close the panel at any press.
addEventListener("pointermove", move, { capture: true });
addEventListener("pointerdown", press, { capture: true });
addEventListener("pointerup", lift, { capture: true });
addEventListener("pointercancel", lift, { capture: true });
