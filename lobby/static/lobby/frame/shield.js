/**
 * Keeps a tap on something that floats from reaching what lies below it.
 *
 * What floats often goes away when it is tapped. The tap's own click, or the second half of a
 * double tap, would then land on the table. So an invisible shield covers that spot for a moment.
 */

import { html } from "../dom.js";

const DOUBLE_TAP_MS = 400;

/** Where a floating element must be added: all that lies outside a modal dialog is inert. */
export const topLayer = () =>
  [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;

/** @param {MouseEvent} tap */
export function shield({ clientX, clientY }) {
  const style = { left: `${clientX}px`, top: `${clientY}px` };
  // With no listener, a touch screen would hand the tap to the nearest button.
  const element = html("div", { class: "sh-shield", style, onclick() {} });
  topLayer().append(element);
  setTimeout(() => element.remove(), DOUBLE_TAP_MS);
}

/**
 * Shields every click inside `element`.
 * @param {HTMLElement} element
 * @param {() => boolean} [isGone] for an element that only some clicks send away
 */
export function shieldClicks(element, isGone = () => true) {
  element.addEventListener("click", (event) => {
    const byKeyboard = event.detail === 0;
    if (!byKeyboard && isGone()) shield(event);
  });
}
