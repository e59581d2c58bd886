/** Buttons that the parts of the table share. */

import { html } from "../lobby/dom.js";
import { icon } from "../lobby/icons.js";

/**
 * A button that is switched off by `setEnabled`, and so never loses the keyboard's focus.
 * @param {string} id
 * @param {Record<string, any>} attributes
 * @param {(event: MouseEvent) => void} onPress
 * @param {...(Node | string)} content
 */
export function button(id, attributes, onPress, ...content) {
  const element = html("button", { type: "button", "data-borgo": id, ...attributes }, content);
  element.addEventListener("click", (event) => element.ariaDisabled === "true" || onPress(event));
  return element;
}

/**
 * @param {string} id
 * @param {import("../lobby/icons.js").IconName} name
 * @param {string} label
 * @param {(event: MouseEvent) => void} onPress
 */
export const iconButton = (id, name, label, onPress) =>
  button(id, { class: "button square", "aria-label": label, title: label }, onPress, icon(name));

/**
 * @param {HTMLElement} element
 * @param {boolean} enabled
 */
export function setEnabled(element, enabled) {
  element.ariaDisabled = enabled ? null : "true";
}

/**
 * Makes a function that acts only when its key is new, to leave the page alone otherwise.
 * @returns {(key: unknown, act: () => void) => void}
 */
export function onNewKey() {
  /** @type {unknown} */
  let last = Symbol("nothing yet");
  return (key, act) => {
    if (key === last) return;
    last = key;
    act();
  };
}
