/** Buttons that open dialogs, copy text or show a password, and the account menu. */

import { copy } from "../lobby/clipboard.js";

const COPIED_MS = 2000;

/** @param {HTMLElement} button */
async function copyFrom(button) {
  const label = button.querySelector("span") ?? button;
  const { copy: text = "", copied } = button.dataset;
  if (!(await copy(text)) || !copied || label.textContent === copied) return;
  const before = [...label.childNodes];
  button.ariaLive = "polite";
  label.textContent = copied;
  setTimeout(() => label.replaceChildren(...before), COPIED_MS);
}

/** @param {HTMLElement} button */
function reveal(button) {
  const input = /** @type {HTMLInputElement} */ (button.previousElementSibling);
  const hidden = input.type === "password";
  input.type = hidden ? "text" : "password";
  button.ariaPressed = `${hidden}`;
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {MouseEvent} event
 */
function isOnBackdrop(dialog, { clientX: x, clientY: y }) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

/** @param {string} selector */
function openDialog(selector) {
  const dialog = document.querySelector(selector);
  if (!(dialog instanceof HTMLDialogElement)) return;
  dialog.close();
  dialog.showModal();
}

const openMenu = () => document.querySelector("details.menu[open]");

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const button = target.closest("button");
  if (button?.dataset.opens) openDialog(`#${button.dataset.opens}`);
  else if (button?.dataset.copy) copyFrom(button);
  else if (button?.matches(".reveal")) reveal(button);
  else if (target instanceof HTMLDialogElement && isOnBackdrop(target, event)) target.close();
  if (!openMenu()?.contains(target)) openMenu()?.removeAttribute("open");
});

document.addEventListener("keydown", (event) => {
  const menu = openMenu();
  if (event.key !== "Escape" || !menu) return;
  menu.removeAttribute("open");
  menu.querySelector("summary")?.focus();
});

// The server marks the dialog whose form it has refused.
openDialog("dialog[data-refused]");
