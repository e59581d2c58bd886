/** The table's chat, with mute, block and report. */

import { html } from "../dom.js";
import { announce } from "../frame/announce.js";
import { button, update } from "../frame/controls.js";
import { ask, dialog } from "../frame/dialog.js";
import { countEntry, following } from "../frame/drawer.js";
import { toast } from "../frame/notices.js";
import { byId, page } from "../frame/page.js";
import { SOUNDS, sound } from "../frame/sound.js";
import { format, gettext } from "../i18n.js";

/** @typedef {import("../messages.js").ChatLine} ChatLine */

export class Chat {
  /** @type {Map<number, ChatLine>} */
  #lines = new Map();
  /** @type {Set<number>} */
  #muted = new Set();
  /** @type {Set<number>} */
  #unread = new Set();
  lastLine = 0;
  #joinedAt = Number.POSITIVE_INFINITY;
  #sending = false;
  #seated = "";

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    this.list = byId("chat");
    this.input = /** @type {HTMLInputElement} */ (byId("chat-input"));
    session.addEventListener("hello", (event) => {
      const { muted, now } = /** @type {CustomEvent} */ (event).detail;
      this.#muted = new Set(muted);
      this.#joinedAt = Math.min(this.#joinedAt, now);
    });
    session.addEventListener("chat", (event) => {
      this.#hear(/** @type {CustomEvent} */ (event).detail.lines);
    });
    session.addEventListener("change", () => {
      // Who is marked as a spectator changes when people sit down or get up.
      const seated = `${session.table?.seats.map(({ user }) => user)}`;
      if (seated !== this.#seated) this.#redraw();
      this.#seated = seated;
    });
    byId("chat-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#say();
    });
  }

  /**
   * Marks what others have said since this line and since the player last wrote. Returns how much.
   * @param {number} after
   */
  markUnread(after) {
    const lines = [...this.#lines.values()];
    const since = Math.max(after, lines.findLast(({ user }) => user === page.user)?.id ?? 0);
    const unread = lines.filter(({ id, user }) => id > since && !this.#muted.has(user));
    for (const { id, name, text, at } of unread) {
      if (at < this.#joinedAt && !this.#unread.has(id)) countEntry(`${name}: ${text}`);
    }
    if (unread.length) this.#unread = new Set(unread.map(({ id }) => id));
    this.#redraw();
    return unread.length;
  }

  async #say() {
    const draft = this.input.value;
    if (!draft.trim() || this.#sending) return;
    this.#sending = true;
    this.input.value = "";
    const said = await this.session.act("say", { text: draft });
    this.#sending = false;
    // A refused line goes back into the field, to be sent again.
    if (!said) this.input.value = `${draft} ${this.input.value}`.trimEnd();
  }

  /** @param {ChatLine[]} lines */
  #hear(lines) {
    const unseen = lines.filter(({ id }) => !this.#lines.has(id));
    for (const line of unseen) this.#lines.set(line.id, line);
    this.lastLine = Math.max(this.lastLine, ...unseen.map(({ id }) => id));
    following(this.list, () => this.list.append(...unseen.map((line) => this.#draw(line))));
    const news = unseen.filter(
      ({ user, at }) => at >= this.#joinedAt && user !== page.user && !this.#muted.has(user),
    );
    for (const line of news) {
      const mark = this.#isFromSpectator(line) ? ` (${gettext("spectator")})` : "";
      const said = `${line.name}${mark}: ${line.text}`;
      announce(said);
      countEntry(said);
    }
    if (news.length) sound(SOUNDS.chat);
  }

  /** @param {ChatLine} line */
  #isFromSpectator(line) {
    return this.session.table?.seats.every(({ user }) => user !== line.user) ?? false;
  }

  /** @param {ChatLine} line */
  async #block({ user, name }) {
    const effects = gettext(
      "This hides their chat and tables, keeps them from yours, and ends a friendship. A game that has started goes on. You can undo it in your settings.",
    );
    const agreed = await ask({
      title: format(gettext("Block %(name)s"), { name }),
      content: [html("p", {}, effects)],
      yes: gettext("Block"),
      no: gettext("Cancel"),
    });
    if (!agreed || !(await this.session.act("block", { user }))) return;
    for (const line of this.#lines.values()) if (line.user === user) this.#lines.delete(line.id);
    this.#redraw();
  }

  #redraw() {
    const lines = [...this.#lines.values()].map((line) => this.#draw(line));
    following(this.list, () => update(this.list, lines));
  }

  /** @param {ChatLine} line */
  #draw(line) {
    const muted = this.#muted.has(line.user);
    const isNew = this.#unread.has(line.id);
    const mine = line.user === page.user;
    const label = format(gettext("Mute or report %(name)s"), { name: line.name });
    const run = () => this.#offer(line);
    return html(
      "li",
      {
        class: mine ? "is-mine" : muted ? "is-muted" : isNew && "is-new",
        "data-user": line.user,
        "data-line": line.id,
      },
      html(
        "p",
        {},
        isNew && html("span", { class: "sh-unread" }, gettext("new")),
        html("bdi", { class: "sh-speaker" }, line.name),
        this.#isFromSpectator(line) &&
          html("span", { class: "sh-spectator" }, gettext("spectator")),
        html("bdi", { class: "sh-said" }, muted ? gettext("muted") : line.text),
      ),
      !mine && button({ id: "chat-options", label, icon: "flag", bare: true, run }),
    );
  }

  /** @param {ChatLine} line */
  #offer(line) {
    const muted = this.#muted.has(line.user);
    const reason = html("input", { type: "text", id: "report-reason", maxlength: 200 });
    const mute = async () => {
      close();
      if (!(await this.session.act("mute", { user: line.user, on: !muted }))) return;
      if (muted) this.#muted.delete(line.user);
      else this.#muted.add(line.user);
      this.#redraw();
    };
    const block = () => {
      close();
      this.#block(line);
    };
    const report = async () => {
      close();
      const sent = await this.session.act("report", { line: line.id, reason: reason.value });
      if (sent) toast(gettext("Thank you. The admins will look at it."));
    };
    const why = gettext("Reason for a report (optional)");
    const content = html(
      "div",
      { class: "stack" },
      !muted && html("blockquote", {}, line.text),
      html("p", { class: "muted" }, gettext("Muting hides this person’s chat at every table.")),
      html("div", { class: "field" }, html("label", { for: reason.id }, why), reason),
      html(
        "div",
        { class: "actions" },
        button({
          id: "mute",
          label: muted ? gettext("Unmute") : gettext("Mute this person"),
          icon: muted ? "sound" : "mute",
          run: mute,
        }),
        button({ id: "block", label: gettext("Block"), icon: "shield", run: block }),
        button({ id: "report", label: gettext("Report"), icon: "flag", run: report }),
      ),
    );
    const { close } = dialog(line.name, content);
  }
}
