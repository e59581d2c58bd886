/** Which notices the table's situation calls for, the most urgent first. */

import { page } from "../frame/page.js";
import { format, gettext } from "../i18n.js";
import { inGrace } from "./attention.js";
import { leave } from "./leave.js";
import { lossOf, ownLostSeat } from "./losses.js";
import { serverNow } from "./time.js";
import { warmingUp } from "./warming-up.js";

/**
 * @typedef {import("../frame/notices.js").Notice} Notice
 * @typedef {import("./session.js").Live} Live
 */

/** @type {Set<string>} */
const declined = new Set();
/** @type {Map<number, number>} by seat, until when its stand-in is not offered again */
const patience = new Map();

const WAIT_ON_MS = 5 * 60_000;

/** @type {(session: Live, id: string, label: string) => import("../frame/controls.js").Action} */
const decline = (session, id, label) => ({
  id: "decline",
  label,
  run() {
    declined.add(id);
    session.changed();
  },
});

/** @type {(session: import("./session.js").Session) => Notice} */
export function offlineNotice({ refusal, outbox }) {
  const notice = /** @type {const} */ ({ id: "offline", icon: "offline", tone: "danger" });
  if (refusal === null) {
    const text = outbox.waiting
      ? gettext("No connection. Your move is sent as soon as it is back.")
      : gettext("No connection. Reconnecting …");
    return { ...notice, text };
  }
  /** @type {Record<number, string>} */
  const reasons = {
    4401: gettext("You are no longer logged in."),
    4403: gettext("You cannot watch this table."),
    4404: gettext("This table no longer exists."),
    4429: gettext("Too many tables are open at once. Close a tab and reload."),
  };
  const reload = { id: "reload", label: gettext("Reload"), run: () => location.reload() };
  return { ...notice, text: reasons[refusal], actions: [reload] };
}

/** @type {(session: Live) => Notice | false} */
function grace(session) {
  const text = gettext("Time is up! Move now, or the computer moves for you.");
  return inGrace(session) && { id: "grace", icon: "clock", tone: "danger", text, countdown: true };
}

/** @type {(session: Live) => Notice | false} */
function timeout(session) {
  const notice = session.seat?.notice;
  if (!notice || !session.stage || notice.seq > session.shown.seq) return false;
  const ranOut = `${gettext("Your time ran out.")} ${session.stage.game.describeTimeout(notice.move)}`;
  const missed = gettext("You missed your deadline, and the computer moved for you.");
  const isWarned = notice.last_chance && session.table.deadline !== null;
  const warning = isWarned && gettext("Miss your next turn too, and you have left the game.");
  return {
    id: "timeout",
    icon: isWarned ? "warning" : "clock",
    text: session.table.days ? [missed, warning].filter(Boolean).join(" ") : ranOut,
    actions: [{ id: "dismiss", label: gettext("OK"), run: () => session.act("dismiss") }],
  };
}

/** @type {(session: Live) => Notice | false} */
function idle(session) {
  if (!session.seat?.idle && !session.seat?.stand_in) return false;
  const run = () => session.act("here");
  return {
    id: "idle",
    icon: "warning",
    text: gettext("You seem to be away, so the others no longer wait long for your moves."),
    actions: [{ id: "here", label: gettext("I’m here"), look: "primary", run }],
  };
}

/** @type {(session: Live) => Notice | false} */
function pause(session) {
  const { table, seat } = session;
  /** @type {(id: string, label: string, on: boolean) => Notice["actions"]} */
  const offer = (id, label, on) =>
    seat ? [{ id, label, run: () => session.act("pause", { on }) }] : [];
  if (table.stopped?.why === "paused") {
    const actions = offer("resume", gettext("Resume"), false);
    return { id: "paused", icon: "pause", text: gettext("Paused. The clock stands."), actions };
  }
  if (table.stopped && table.clock) {
    return { id: "deserted", icon: "pause", text: gettext("All are away. The clock stands.") };
  }
  const askers = table.seats.filter(({ wants_pause, away, left }) => wants_pause && !away && !left);
  if (!askers.length || !seat) return false;
  if (seat.wants_pause) {
    const text = gettext("You have asked for a pause. It begins when all agree.");
    return { id: "pause", icon: "pause", text, actions: offer("resume", gettext("Cancel"), false) };
  }
  return {
    id: "pause",
    icon: "pause",
    text: format(gettext("%(name)s asks for a pause."), { name: askers[0].name }),
    actions: [
      ...(offer("agree", gettext("Agree"), true) ?? []),
      { id: "decline", label: gettext("No"), run: () => session.act("refuse_pause") },
    ],
  };
}

/** @type {(session: Live) => Notice[]} */
function standIns(session) {
  if (!session.seat) return [];
  return session.table.seats.flatMap((seat, index) => {
    const { name, stand_in_from: from } = seat;
    if (seat.stand_in || !seat.away || from === null) return [];
    if (serverNow() < Math.max(from, patience.get(index) ?? 0)) return [];
    const notice = /** @type {const} */ ({ id: `stand-in-${index}`, icon: "computer" });
    if (seat.stand_in_votes.includes(page.user)) {
      const text = gettext("The computer plays for %(name)s as soon as the others agree.");
      return { ...notice, text: format(text, { name }) };
    }
    const text = gettext(
      "%(name)s has been away for a while. Shall the computer play until they return? The game then moves no rating.",
    );
    const run = () => session.act("stand_in", { seat: index });
    const waitOn = () => patience.set(index, serverNow() + WAIT_ON_MS);
    const actions = [
      { id: "stand-in", label: gettext("Agree"), run },
      { id: "wait-on", label: gettext("Keep waiting"), run: waitOn },
    ];
    return { ...notice, text: format(text, { name }), actions };
  });
}

/** @type {(session: Live) => Notice | false} */
function lastPerson(session) {
  const { table, you } = session;
  if (you === null || !table.settled || declined.has("last")) {
    return false;
  }
  const taler = table.payouts?.[you];
  const [alone, alonePaid] = table.seats.some(({ lost_by }) => lost_by)
    ? [
        gettext("All the others are out."),
        gettext("All the others are out, and the pot of %(taler)s Taler is yours."),
      ]
    : [
        gettext("All the others have left."),
        gettext("All the others have left, and the pot of %(taler)s Taler is yours."),
      ];
  const news = taler ? format(alonePaid, { taler }) : alone;
  const choice =
    table.claim === null
      ? gettext("Finish the game for its points, or go at no cost.")
      : format(gettext("Finish the game for its points, or claim it now for %(n)s."), {
          n: table.claim,
        });
  const go = table.claim === null ? gettext("Go") : gettext("Claim the win");
  return {
    id: "last",
    icon: "crown",
    text: `${news} ${choice}`,
    actions: [
      { ...decline(session, "last", gettext("Play on")), look: "primary" },
      { id: "leave", label: go, run: () => leave(session) },
    ],
  };
}

/** @type {(session: Live) => Notice | false} */
function lostSeat(session) {
  const seat = ownLostSeat(session.table);
  if (!seat || declined.has("lost")) return false;
  const text = `${lossOf(seat)} ${gettext("You come last, and the computer plays your seat on.")}`;
  return { id: "lost", icon: "flag", text, actions: [decline(session, "lost", gettext("OK"))] };
}

/** @type {(session: Live) => Notice[]} */
export function situation(session) {
  if (session.table.status !== "running") return [timeout(session)].filter((notice) => !!notice);
  // Only the first shows. That of a timeout comes last, since it stays until it is dismissed.
  const finders = [lostSeat, grace, idle, pause, lastPerson, standIns, warmingUp, timeout];
  return finders.flatMap((find) => find(session) || []);
}
