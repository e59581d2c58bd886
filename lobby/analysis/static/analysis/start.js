/** The way to the board: reading a pasted or uploaded record, and the unsaved analyses. */

import { html } from "../lobby/dom.js";
import { format, gettext, ngettext } from "../lobby/i18n.js";
import { Drafts, newDraftId } from "./drafts.js";
import { post } from "./requests.js";

/** @type {(selector: string) => any} */
const find = (selector) => document.querySelector(selector);

/** @type {HTMLFormElement} */
const form = find("#read-record");
/** @type {HTMLTextAreaElement} */
const text = find("#record-text");
/** @type {HTMLInputElement} */
const file = find("#record-file");
/** @type {HTMLElement} */
const fault = find("#record-fault");
const drafts = new Drafts(`${form.dataset.user}`);

/** @type {(content: Blob, name?: string) => Promise<void>} */
async function open(content, name) {
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  fault.hidden = true;
  try {
    if (content.size > Number(form.dataset.mostBytes)) throw new Error(form.dataset.tooLarge);
    const csrf = `${new FormData(form).get("csrfmiddlewaretoken")}`;
    const { url, game, tree, has_more: hasMore } = await post(form.action, content, csrf);
    const id = newDraftId();
    const title = `${game} · ${tree.names.join(" – ") || name || gettext("Analysis")}`;
    if (!drafts.put(id, { tree, url: `${url}?draft=${id}`, title })) {
      throw new Error(gettext("The board needs this browser’s storage, which is full or off."));
    }
    location.assign(`${url}?draft=${id}&move=${tree.nodes.length - 1}${hasMore ? "&more" : ""}`);
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    fault.textContent = name ? `${name}: ${message}` : message;
    fault.hidden = false;
  }
  form.ariaBusy = null;
}

function listDrafts() {
  const rows = drafts
    .all()
    .filter(([, { tree }]) => tree.nodes.length > 1)
    .map(([key, { tree, url, title, at }]) => {
      const n = tree.nodes.filter(([, move]) => move).length;
      const moves = format(ngettext("%(n)s move", "%(n)s moves", n), { n });
      const when = new Date(at).toLocaleString(document.documentElement.lang, {
        dateStyle: "medium",
        timeStyle: "short",
      });
      function onclick() {
        drafts.drop(key);
        listDrafts();
      }
      const link = html(
        "a",
        { class: "grow an-line", href: url },
        html("bdi", {}, title),
        html("span", { class: "help" }, `${moves} · ${when}`),
      );
      const sure = html("button", { class: "button danger", onclick }, gettext("Discard changes"));
      const summary = html("summary", { class: "button quiet" }, gettext("Delete"));
      return html("li", {}, link, html("details", { class: "an-delete" }, summary, sure));
    });
  find("#drafts ul").replaceChildren(...rows);
  find("#drafts").hidden = !rows.length;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  open(new Blob([text.value]));
});
find("#choose-file").addEventListener("click", () => file.click());
file.addEventListener("change", async () => {
  const [chosen] = file.files ?? [];
  if (chosen) await open(chosen, chosen.name);
  file.value = ""; // so that the same file can be chosen again once it is mended
});
form.addEventListener("dragover", (event) => event.preventDefault());
form.addEventListener("drop", (event) => {
  const [dropped] = event.dataTransfer?.files ?? [];
  if (!dropped) return;
  event.preventDefault();
  open(dropped, dropped.name);
});
addEventListener("pageshow", listDrafts);
listDrafts();
