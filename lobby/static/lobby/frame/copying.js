/** Copying for the player: by call, or by any button with `data-copy`, as on the site's pages. */

import { copy } from "../clipboard.js";
import { gettext } from "../i18n.js";
import { toast } from "./notices.js";

/** @type {(text: string, done?: string) => Promise<void>} */
export async function copyAndTell(text, done = gettext("The link is copied.")) {
  if (await copy(text)) toast(done);
  else toast(gettext("Your browser does not allow copying."), "danger");
}

export function enableCopyButtons() {
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("[data-copy]");
    if (!(button instanceof HTMLElement)) return;
    copyAndTell(button.dataset.copy ?? "", button.dataset.copied);
  });
}
