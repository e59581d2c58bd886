/** Copying, also on plain HTTP, where browsers withhold the clipboard API. */

import { html } from "./dom.js";

/** @type {(text: string) => Promise<boolean>} */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = document.activeElement;
    const field = html("textarea", { class: "visually-hidden", readonly: true }, text);
    // Outside an open dialog nothing can be selected.
    (focused?.closest("dialog") ?? document.body).append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}
