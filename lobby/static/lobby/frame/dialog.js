/** Modal dialogs. */

import { html } from "../dom.js";
import { gettext } from "../i18n.js";
import { info } from "../info.js";
import { button } from "./controls.js";
import { shieldClicks } from "./shield.js";

let count = 0;

/** @type {(title: string, content: Node) => {close(): void, element: HTMLDialogElement}} */
export function dialog(title, content) {
  const id = `dialog-${++count}`;
  const close = () => element.close();
  const closer = button({
    id: "close",
    label: gettext("Close"),
    icon: "close",
    bare: true,
    run: close,
  });
  const body = html("div", { class: "sh-dialog-body" }, content);
  const element = html(
    "dialog",
    { class: "dialog sh-dialog", "aria-labelledby": id },
    html("div", { class: "sh-dialog-head" }, html("h2", { id }, title), closer),
    body,
  );
  // Only a press that begins on the backdrop closes, not a selection that ends there.
  let fromBackdrop = false;
  element.addEventListener("pointerdown", ({ target }) => {
    fromBackdrop = target === element;
  });
  element.addEventListener("click", () => fromBackdrop && close());
  shieldClicks(element, () => !element.open);
  element.addEventListener("close", () => {
    info.hide();
    element.remove();
  });
  info.hide();
  document.body.append(element);
  element.showModal();
  if (body.scrollHeight > body.clientHeight) body.tabIndex = 0;
  return { close, element };
}

/**
 * Asks before something that cannot be undone.
 * @param {{title: string, content: Node[], yes: string, no: string}} question
 * @returns {Promise<boolean>}
 */
export function ask({ title, content, yes, no }) {
  return new Promise((resolve) => {
    const answer = (/** @type {boolean} */ agreed) => () => {
      resolve(agreed);
      close();
    };
    const refuse = button({ id: "cancel", label: no, run: answer(false) });
    const agree = button({ id: "confirm", label: yes, look: "danger", run: answer(true) });
    const actions = html("div", { class: "actions" }, refuse, agree);
    const { close, element } = dialog(title, html("div", { class: "stack" }, content, actions));
    element.addEventListener("close", () => resolve(false));
    refuse.focus();
  });
}
