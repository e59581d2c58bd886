/** The waiting room's seats and buttons. The template has its settings and the invitation. */

import { html } from "../dom.js";
import { button, update } from "../frame/controls.js";
import { newShare, witness } from "../frame/deals.js";
import { byId, page } from "../frame/page.js";
import { face, standing } from "../frame/seats.js";
import { format, gettext, ngettext } from "../i18n.js";
import { icon } from "../icons.js";
import { acceptLabel, completesTable, hasInvitations, waitingHint } from "./challenge.js";
import { showScores } from "./scores.js";
import { waitingStep } from "./tournament.js";

/**
 * @typedef {import("./session.js").Live} Live
 * @typedef {import("../frame/controls.js").Action} Action
 */

/** @type {(session: Live, index: number) => HTMLElement} */
function seatRow(session, index) {
  const { kind, seats, host } = session.table;
  const seat = seats[index];
  if (!seat) {
    const avatar = html("span", { class: "avatar" });
    return html("li", { class: "is-free" }, avatar, html("span", {}, gettext("Free seat")));
  }
  const isInvited = kind.is_challenge && !seat.ready;
  const absent = isInvited ? gettext("invited") : gettext("not here yet");
  const isCalled = kind.in_tournament && seat.away;
  const state = seat.ready && !isCalled ? standing(seat)?.text : absent;
  const picture = seat.computer
    ? (face(seat) ?? icon("computer"))
    : [...seat.name][0].toUpperCase();
  const words = isInvited
    ? gettext("Withdraw the invitation to %(name)s")
    : gettext("Free the seat of %(name)s");
  const label = format(words, { name: seat.name });
  const run = () => session.act("free_seat", { seat: index });
  return html(
    "li",
    { "data-seat": index },
    html("span", { class: "avatar", "aria-hidden": "true" }, picture),
    html("bdi", { class: "grow sh-name" }, seat.name),
    state && html("span", { class: "chip" }, state),
    seat.user === page.user && html("span", { class: "chip" }, gettext("you")),
    seat.user === host && html("span", { class: "chip" }, icon("crown"), gettext("Host")),
    host === page.user &&
      seat.user !== page.user &&
      button({ id: "free-seat", label, icon: "close", bare: true, run }),
  );
}

/** @param {Live} session */
async function join(session) {
  const share = newShare();
  // Another tab may have sat down meanwhile, and then this share is not taken.
  if (session.seat?.ready || !(await session.act("join", { share }))) return;
  witness({ table: page.id, hash: session.table.deal_hash, share });
}

/** @param {Live} session of someone who could sit down */
function sittingHint(session) {
  const { kind, seats, size, stake } = session.table;
  const { seat } = session;
  const isLast = {
    at_once: false,
    host: false,
    full: seats.length + 1 === size && !seats.some(({ away }) => away),
    all_ready: seats.every((other) => other.ready || other === seat),
    complete: completesTable(session),
  }[kind.starts];
  if (isLast || (session.table.days && completesTable(session)))
    return gettext("The game starts as soon as you sit down.");
  return stake ? gettext("You get your stake back if you get up before the start.") : "";
}

const startsWhenFull = () =>
  gettext("The game starts when every seat is taken. You need not wait here.");

/** @type {(session: Live) => {hint: string, actions: Action[]}} */
function nextStep(session) {
  if (page.tournament) return waitingStep(session, page.tournament);
  const { kind, seats, size, stake, host } = session.table;
  const ready = seats.filter((seat) => seat.ready);
  const isKept = session.seat?.ready === false;
  /** @type {Action} */
  const getUp = {
    id: isKept ? "decline" : "leave",
    label: isKept ? gettext("Decline") : gettext("Get up"),
    look: "quiet",
    async run() {
      session.gettingUp = true;
      if (await session.act(isKept ? "decline" : "get_up")) location.assign(page.urls.hall);
      else session.gettingUp = false;
    },
  };
  if (!session.seat && seats.length >= size) {
    return { hint: gettext("The table is full. You can stay and watch."), actions: [] };
  }
  // The template says why.
  if (!session.seat?.ready && stake && !page.mayStake) {
    return { hint: "", actions: isKept ? [getUp] : [] };
  }
  if (!session.seat?.ready) {
    const sitting = stake
      ? format(gettext("Sit down for %(stake)s Taler"), { stake })
      : gettext("Sit down");
    const label = isKept && kind.is_challenge ? acceptLabel(stake) : sitting;
    /** @type {Action} */
    const sitDown = { id: "join", label, look: "primary", run: () => join(session) };
    return { hint: sittingHint(session), actions: [...(isKept ? [getUp] : []), sitDown] };
  }
  const isPaired =
    (kind.starts === "full" && seats.length === size) ||
    (kind.is_challenge && ready.length === size);
  const missing = kind.is_challenge
    ? waitingHint(session.table)
    : (isPaired || ready.length < seats.length) &&
      (session.table.days ? startsWhenFull() : gettext("The game starts as soon as all are here."));
  if (hasInvitations(session.table) && ready.length === 1) {
    const withdraw = { ...getUp, label: gettext("Withdraw the challenge") };
    /** @type {Action} */
    const hall = { id: "hall", label: gettext("Lobby"), href: page.urls.hall };
    return { hint: missing || "", actions: [withdraw, hall] };
  }
  if (host !== page.user || isPaired) {
    const hint = session.table.days ? startsWhenFull() : gettext("The host starts the game.");
    return { hint: missing || hint, actions: [getUp] };
  }

  const free = size - ready.length;
  const alone = ready.filter(({ computer }) => !computer).length === 1;
  const fillLabel = ngettext("Start with %(n)s computer", "Start with %(n)s computers", free);
  const players = ngettext("Start with %(n)s player", "Start with %(n)s players", ready.length);
  /** @type {Action[]} */
  const actions = [getUp];
  if (free > 0) {
    const run = () => session.act("start", { fill: true });
    actions.push({ id: "fill", label: format(fillLabel, { n: free }), icon: "computer", run });
  }
  if (ready.length >= page.minPlayers) {
    const label = free ? format(players, { n: ready.length }) : gettext("Start the game");
    const run = () => session.act("start", { fill: false });
    actions.push({ id: "start", label, icon: "play", look: "primary", run });
  }
  const hint = stake
    ? gettext("Send the link to your friends. Alone against computers, you get your stake back.")
    : gettext("Send the link to your friends, or start against computers.");
  if (session.table.days) return { hint: missing || startsWhenFull(), actions };
  return { hint: missing || (alone ? hint : ""), actions };
}

/** @param {Live} session */
export function showWaitingRoom(session) {
  const { status, size, deal_hash } = session.table;
  const room = document.getElementById("waiting-room");
  if (status !== "waiting") return room?.remove();
  if (!room) return;
  room.hidden = false;
  if (!hasInvitations(session.table)) document.getElementById("invitation-terms")?.remove();
  byId("deal-hash").textContent = deal_hash;
  update(
    byId("waiting-seats"),
    Array.from({ length: size }, (_, index) => seatRow(session, index)),
  );
  showScores(session.table);
  const { hint, actions } = nextStep(session);
  update(byId("waiting-hint"), [hint]);
  update(byId("waiting-actions"), actions.map(button));
}
