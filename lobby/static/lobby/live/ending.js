/** The end board, also of a table that was aborted. */

import { html } from "../dom.js";
import { button, update } from "../frame/controls.js";
import { byId, fragment, page } from "../frame/page.js";
import { SOUNDS, sound } from "../frame/sound.js";
import { gettext } from "../i18n.js";
import { icon } from "../icons.js";
import { throwConfetti } from "./confetti.js";
import { endScene } from "./end-scene.js";
import { nextStepIn } from "./next-step.js";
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
/** @type {Action | null} */
let nextStep = null;

/** @param {Table} table */
const ownSeat = ({ seats }) => seats.findIndex(({ user }) => user === page.user);

/** @param {Table} table */
const isSealed = ({ sealed_until: until }) => until !== null && until > serverNow();

/** The seat with which someone at this device has beaten others, or -1. @param {Table} table */
function winningSeat({ seats, result }) {
  if (!result || seats.length === 1) return -1;
  return seats.findIndex(
    ({ user, left }, seat) => user === page.user && !left && result.ranks[seat] === 1,
  );
}

/** @type {(table: Table, onward: Action[]) => Action[]} */
function actionsFor(table, onward) {
  /** @type {Action} */
  const hall = { id: "hall", label: gettext("Lobby"), href: page.urls.hall, look: "quiet" };
  // While a rematch asks for an answer, its no takes the place of the way out.
  const actions = page.tournament ? [] : [onward.find(({ id }) => id === "decline") ?? hall];
  const [sealed, hasPlayed] = [isSealed(table), ownSeat(table) >= 0];
  const href = page.urls.replay;
  const hasReview = (page.hasReview && hasPlayed) || (page.hasMaster && table.played_out);
  if (table.view && hasReview && !sealed) {
    const label = gettext("Review the game");
    actions.push({ id: "replay", label, icon: "bulb", href: `${href}#review` });
  } else if (table.view && (hasPlayed || !sealed)) {
    actions.push({ id: "replay", label: gettext("Watch the replay"), href });
  }
  actions.push(...onward.filter(({ id }) => id !== "decline"));
  if (nextStep) {
    // Beside another way on, the rematch has room for one word.
    const rematch = actions.find(({ id }) => id === "rematch");
    if (rematch) rematch.label = gettext("Again");
    actions.push(nextStep);
  }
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
  const list = table.result && standings(session, table.result);
  const footer = fromGame(session, (game) => game.endFooter?.(table.view, session.context()));
  const guestOffer = /** @type {HTMLTemplateElement} */ (byId("guest-offer")).content;
  const firstPanel = document.createComment("panels");
  const body = html(
    "div",
    { class: "sh-sheet-body stack" },
    list,
    firstPanel,
    guestOffer.cloneNode(true),
    footer,
  );
  const offer = html("p", { class: "sh-offer", role: "status" });
  const actions = html("div", { class: "actions" });
  const words = html(
    "div",
    { class: "grow" },
    title,
    html("p", { class: "muted" }, subline(session)),
  );
  const winner = winningSeat(table);
  const crown = winner >= 0 && html("span", { class: "sh-crown" }, icon("crown"));
  const scene =
    table.result && table.view ? endScene(session, table.result, isSealed(table)) : null;
  const board = html(
    "section",
    { id: "end-board", class: "sh-overlay", "aria-labelledby": title.id },
    html(
      "div",
      { class: "sh-sheet" },
      html("div", { class: "sh-sheet-head" }, crown, words, table.view && close),
      body,
      html("div", { class: "sh-sheet-foot" }, offer, actions),
    ),
    scene?.element,
  );

  /** @param {boolean} open */
  function setOpen(open) {
    board.hidden = !open;
    reopen.hidden = open;
    const isBeside = open && scene && !scene.hidesStage;
    byId("stage").inert = open && !isBeside;
    byId("arena").dataset.ending = isBeside ? "beside" : "";
    if (isBeside) session.stage?.game.showAll?.();
    if (document.activeElement?.id !== "chat-input") (open ? title : reopen).focus();
  }

  byId("arena").append(board, reopen);
  setOpen(true);
  if (table.view) {
    panels().then((loaded) => {
      firstPanel.replaceWith(...loaded);
      // A panel that asks a guest to sign up gives a better reason.
      if (body.querySelector("[data-sign-up]")) body.querySelector("#as-a-guest")?.remove();
      nextStep = nextStepIn(body);
      if (nextStep) showEnding(session);
    });
  }
  if (sawItRunning && table.result) {
    const { ranks } = table.result;
    const hasWon = table.seats.some(({ user }, seat) => user === page.user && ranks[seat] === 1);
    sound(hasWon ? SOUNDS.won : SOUNDS.ended);
    if (winner >= 0) throwConfetti(byId("arena"), winner);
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
  update(parts.offer, [text]);
  update(parts.actions, actionsFor(table, actions).map(button));
}
