/** Coming back to a table: marks what has happened since the player last looked, and says so. */

import { setDrawer } from "../frame/drawer.js";
import { byId, page } from "../frame/page.js";
import { format, gettext, ngettext } from "../i18n.js";
import { isUnhurried } from "./deadline.js";

/**
 * @typedef {{seq: number, line: number}} Seen the last row and the last chat line
 * @typedef {import("./session.js").Live} Live
 */

// People also play tables with no clock live, and each report costs the server a write.
const REPORT_AFTER_MS = { days: 1000, none: 30_000 };

export class CatchingUp {
  /** @type {import("../contract.js").Row[]} */
  #rows = [];
  /** @type {Seen} */
  #seen = { seq: 0, line: 0 };
  /** @type {{movers: number[], lines: number} | null} */
  #news = null;
  #hasChat = false;
  #isBack = true;
  #timer = 0;

  /**
   * @param {import("./session.js").Session} session
   * @param {import("./chat.js").Chat} chat
   */
  constructor(session, chat) {
    this.session = session;
    this.chat = chat;
    session.addEventListener("hello", () => {
      this.#hasChat = false;
      this.#isBack = true;
    });
    session.addEventListener("chat", () => {
      this.#hasChat = true;
      session.changed();
    });
    session.addEventListener("rows", (event) => {
      this.#hear(/** @type {CustomEvent} */ (event).detail);
    });
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) return;
      if (this.#timer) this.#report();
      this.#isBack = true;
    });
  }

  /** @param {Live} session */
  update({ table, online }) {
    const isSeated = table.seats.some(({ user }) => user === page.user);
    if (!isSeated || !online || !this.#hasChat || document.hidden) return;
    if (this.#isBack) {
      this.#isBack = false;
      const hasEnded = table.settled || this.session.you === null || table.to_move === null;
      if (isUnhurried(table)) this.#welcomeBack(table);
      // That is all it takes for a notice of the end to be read.
      else if (hasEnded && table.status !== "waiting") this.#report();
    } else if (isUnhurried(table) && this.#see(table)) {
      const wait = table.days ? REPORT_AFTER_MS.days : REPORT_AFTER_MS.none;
      this.#timer ||= setTimeout(() => this.#report(), wait);
    }
  }

  /** @type {(session: Live) => import("../frame/notices.js").Notice[]} */
  notices({ table }) {
    if (!this.#news) return [];
    const { movers, lines } = this.#news;
    const list = new Intl.ListFormat(document.documentElement.lang);
    const names = list.format(movers.map((seat) => table.seats[seat].name));
    const moved = ngettext(
      "%(names)s has moved since you last looked.",
      "%(names)s have moved since you last looked.",
      movers.length,
    );
    const said = ngettext("%(n)s new message.", "%(n)s new messages.", lines);
    const text = [movers.length && format(moved, { names }), lines && format(said, { n: lines })];
    const show = { id: "show-news", label: gettext("Show"), run: () => this.#show() };
    const icon = lines ? "chat" : "list";
    return [{ id: "news", icon, text: text.filter(Boolean).join(" "), actions: [show] }];
  }

  /** @param {import("../contract.js").Row[]} rows */
  #hear(rows) {
    this.#rows.push(...rows);
    const own = rows.findLast(({ seat, cause }) => seat === this.session.you && cause === "person");
    if (!own) return;
    this.#rows = this.#rows.filter(({ seq }) => seq > own.seq);
    if (this.#news || byId("log").querySelector(".is-new")) markLog(Number.POSITIVE_INFINITY);
    this.#news = null;
  }

  /**
   * Takes what is on the screen for seen, and returns whether any of it was new.
   * @param {import("../messages.js").Table} table
   */
  #see({ seq }) {
    const before = this.#seen;
    const hasRead = this.chat.lastLine > before.line && byId("chat").offsetParent !== null;
    this.#seen = { seq, line: hasRead ? this.chat.lastLine : before.line };
    return hasRead || seq > before.seq;
  }

  /** @returns {Promise<Seen | null>} what the server knew before, from any device */
  #report() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    return this.session.socket.act("look", this.#seen).catch(() => null);
  }

  /** @param {import("../messages.js").Table} table */
  async #welcomeBack(table) {
    const here = this.#seen;
    this.#see(table);
    const stored = await this.#report();
    if (!stored) return;
    const since = Math.max(here.seq, stored.seq);
    const moves = this.#rows.filter(({ seq, move }) => move && seq > since && seq <= table.seq);
    const lines = this.chat.markUnread(Math.max(here.line, stored.line));
    if (moves.length) markLog(moves[0].seq);
    const seats = new Set(moves.map(({ seat }) => /** @type {number} */ (seat)));
    const movers = [...seats].filter((seat) => table.seats[seat].user !== page.user);
    if (movers.length || lines) this.#news = { movers, lines };
    this.session.changed();
  }

  #show() {
    this.#news = null;
    if (byId("drawer-toggle").offsetParent) setDrawer(true);
    for (const list of [byId("log"), byId("chat")]) {
      const first = /** @type {HTMLElement | null} */ (list.querySelector(".is-new"));
      if (first) list.scrollTop = first.offsetTop;
    }
    byId("log").focus({ preventScroll: true });
    this.session.changed();
  }
}

/** @param {number} first the `seq` from which the log's lines are new */
function markLog(first) {
  const lines = [...byId("log").querySelectorAll("li")];
  const start = lines.findIndex(({ dataset }) => Number(dataset.seq) >= first);
  lines.forEach((line, index) => {
    line.classList.toggle("is-new", start >= 0 && index >= start);
    if (index === start) line.dataset.news = gettext("Since you last looked");
    else delete line.dataset.news;
  });
}
