/** The end board, also of a table that was aborted. */

import { html } from "../dom.js";
import { button, update } from "../frame/controls.js";
import { byId, fragment, page } from "../frame/page.js";
import { SOUNDS, sound } from "../frame/sound.js";
import { gettext } from "../i18n.js";
import { headline, subline } from "./outcome.js";
import { rematchOffer } from "./rematch.js";
import { fromGame, standings } from "./standings.js";
import { serverNow } from "./time.js";
import { wayOn } from "./tournament.js";

/**
 * @typedef {import("./session.js").Live} Live
 * @typedef {import("../messages.js").Table} Table
 * @typedef {import("../frame/controls.js").Action} Action
 */

/** @type {{offer: HTMLElement, actions: HTMLElement, open(): void} | null} */
let parts = null;
let sawItRunning = false;

/** @param {Table} table */
const ownSeat = ({ seats }) => seats.findIndex(({ user }) => user === page.user);

/** @type {(table: Table, onward: Action[]) => Action[]} */
function actionsFor(table, onward) {
  /** @type {Action} */
  const hall = { id: "hall", label: gettext("Lobby"), href: page.urls.hall, look: "quiet" };
  // While a rematch asks for an answer, its no takes the place of the way out.
  const actions = page.tournament ? [] : [onward.find(({ id }) => id === "decline") ?? hall];
  const open = table.sealed_until === null || table.sealed_until <= serverNow();
  if (table.view && (open || ownSeat(table) >= 0)) {
    const label =
      page.hasReview && open && ownSeat(table) >= 0
        ? gettext("Replay and review")
        : gettext("Watch the replay");
    actions.push({ id: "replay", label, href: page.urls.replay });
  }
  actions.push(...onward.filter(({ id }) => id !== "decline"));
  actions[actions.length - 1].look = "primary";
  return actions;
}

/** The day's list and the like are extras: the board stands without them. */
async function panels() {
  const loaded = await Promise.all(page.panels.map((url) => fragment(url).catch(() => null)));
  return loaded.filter((panel) => panel !== null);
}

/** @param {Live} session */
function build(session) {
  const { table } = session;
  const title = html("h2", { id: "end-title", tabindex: -1 }, headline(session));
  const reopen = button({
    id: "show-result",
    label: gettext("Show the result"),
    icon: "crown",
    look: "primary",
    run: () => setOpen(true),
  });
  const close = button({
    id: "hide-result",
    label: gettext("Look at the table"),
    icon: "eye",
    bare: true,
    run: () => setOpen(false),
  });
  const body = html(
    "div",
    { class: "sh-sheet-body stack" },
    table.result && standings(session, table.result),
    fromGame(session, (game) => game.endFooter?.(table.view, session.context())),
    /** @type {HTMLTemplateElement} */ (byId("guest-offer")).content.cloneNode(true),
  );
  const offer = html("p", { class: "sh-offer", role: "status" });
  const actions = html("div", { class: "actions" });
  const words = html(
    "div",
    { class: "grow" },
    title,
    html("p", { class: "muted" }, subline(session)),
  );
  const board = html(
    "section",
    { id: "end-board", class: "sh-overlay", "aria-labelledby": title.id },
    html(
      "div",
      { class: "sh-sheet" },
      html("div", { class: "sh-sheet-head" }, words, table.view && close),
      body,
      html("div", { class: "sh-sheet-foot" }, offer, actions),
    ),
  );

  /** @param {boolean} open */
  function setOpen(open) {
    board.hidden = !open;
    reopen.hidden = open;
    byId("stage").inert = open;
    if (document.activeElement?.id !== "chat-input") (open ? title : reopen).focus();
  }

  byId("arena").append(board, reopen);
  setOpen(true);
  if (table.view) panels().then((loaded) => body.append(...loaded));
  if (sawItRunning && table.result) {
    const { ranks } = table.result;
    const hasWon = table.seats.some(({ user }, seat) => user === page.user && ranks[seat] === 1);
    sound(hasWon ? SOUNDS.won : SOUNDS.ended);
  }
  return { offer, actions, open: () => board.hidden && setOpen(true) };
}

/** @param {Live} session */
export function showEnding(session) {
  const { table, shown } = session;
  if (shown.status === "running") sawItRunning = true;
  if (shown.status !== "finished" && shown.status !== "aborted") return;
  parts ??= build(session);

  const { text, actions } = page.tournament ? wayOn(page.tournament) : rematchOffer(session);
  // Whoever is looking at the table behind the board must hear of a rematch too.
  if (text && text !== parts.offer.textContent) parts.open();
  update(parts.offer, [text ? document.createTextNode(text) : null]);
  update(parts.actions, actionsFor(table, actions).map(button));
}
