/** What the analysis is, whether it has unsaved changes, and the address that leads back to it. */

import { toast } from "../lobby/frame/notices.js";
import { page } from "../lobby/frame/page.js";
import { gettext } from "../lobby/i18n.js";
import { Drafts, newDraftId } from "./drafts.js";
import { setup } from "./setup.js";
import { addressOf } from "./tree.js";

const ADDRESS_DELAY_MS = 350; // browsers limit how often a page may change its address

/** Sends `change` when the name, or whether all is saved, may have changed. */
export class Keeper extends EventTarget {
  line = setup.line ?? null;
  #drafts = new Drafts(page.user);
  /** The tree as it was opened or last saved. */
  #saved = "";
  #isKept = true;
  #timer = 0;
  #addressedAt = Number.NEGATIVE_INFINITY;

  constructor() {
    super();
    const url = new URL(location.href);
    const asked = url.searchParams.get("draft");
    for (const name of ["move", "via", "more"]) url.searchParams.delete(name);
    if (!setup.line && !setup.table) url.searchParams.set("draft", asked ?? newDraftId());
    this.url = url.pathname + url.search;
    this.key = this.line?.id ?? setup.table ?? `${url.searchParams.get("draft")}`;
    const draft = this.#drafts.get(this.key);
    this.isChanged = draft !== null;
    this.opened = draft?.tree ?? setup.tree;
    if (this.line && draft?.rev) this.line = { ...this.line, rev: draft.rev };
    /** Whether the address names an unsaved analysis of another browser. */
    this.isMissing = asked !== null && !draft && !this.line && !setup.table;
    this.#saved = JSON.stringify(setup.tree.nodes);
    addEventListener("beforeunload", (event) => this.#isKept || event.preventDefault());
  }

  get title() {
    return this.line?.name ?? (this.opened.names?.join(" – ") || gettext("Analysis"));
  }

  /** @param {import("./session.js").Session} session */
  watch(session) {
    this.session = session;
    session.addEventListener("edit", () => this.keep());
    session.addEventListener("go", () => this.#changeAddressSoon());
  }

  keep() {
    if (!this.session) return;
    const tree = this.session.tree.packed();
    const wasKept = this.#isKept;
    this.isChanged = JSON.stringify(tree.nodes) !== this.#saved;
    if (!this.isChanged) this.#drafts.drop(this.key);
    const title = `${setup.gameName} · ${this.title}`;
    const draft = { tree, url: this.url, title, rev: this.line?.rev };
    this.#isKept = !this.isChanged || this.#drafts.put(this.key, draft);
    if (wasKept && !this.#isKept) {
      toast(gettext("This browser cannot keep your changes. Save them before you leave."));
    }
    this.#changeAddressSoon();
    this.dispatchEvent(new Event("change"));
  }

  /** @type {(line: import("./setup.js").Line, tree: import("./tree.js").Packed) => void} */
  noteSaved(line, tree) {
    this.#drafts.drop(this.key);
    Object.assign(this, { line, key: line.id, url: line.url });
    this.#saved = JSON.stringify(tree.nodes);
    this.keep();
    this.changeAddress();
  }

  discard() {
    this.#drafts.drop(this.key);
    this.#isKept = true;
    location.reload();
  }

  changeAddress() {
    if (this.session) history.replaceState(null, "", addressOf(this.url, this.session.current));
    this.#addressedAt = performance.now();
  }

  #changeAddressSoon() {
    clearTimeout(this.#timer);
    const wait = this.#addressedAt + ADDRESS_DELAY_MS - performance.now();
    this.#timer = setTimeout(() => this.changeAddress(), wait);
  }
}
