/** Calls the player to the table: the tab's title, a sound, a vibration, a screen kept awake. */

import { announce } from "../frame/announce.js";
import { isMuted } from "../frame/prefs.js";
import { SOUNDS, sound } from "../frame/sound.js";
import { format, gettext } from "../i18n.js";
import { ScreenLock } from "./wake-lock.js";

const plainTitle = document.title;
const screenLock = new ScreenLock();

/** @type {number | null} the seat whose turn was called */
let called = null;
/** @type {number | null} the `seq` for which the grace was sounded */
let warned = null;

/** @param {number[]} pattern */
export function vibrate(pattern) {
  if (!isMuted() && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

/** @param {import("./session.js").Live} session */
function titleFor({ shown, you, shared }) {
  if (shown.status === "waiting") return `${shown.seats.length}/${shown.size} · ${plainTitle}`;
  if (shown.status !== "running" || shown.to_move === null) return plainTitle;
  if (shown.to_move === you && !shared) return `● ${gettext("Your turn")} · ${plainTitle}`;
  const { name } = shown.seats[shown.to_move];
  return `${format(gettext("%(name)s’s turn"), { name })} · ${plainTitle}`;
}

/** @param {import("./session.js").Live} session */
export function callAttention(session) {
  const { table, shown, you } = session;
  const title = titleFor(session);
  if (document.title !== title) document.title = title;
  screenLock.want(session.clockRuns && you !== null);

  // Several decisions in a row are one turn, and get one call.
  if (shown.to_move !== called) called = null;
  if (session.canAct && called === null) {
    called = session.playing;
    const name = shown.seats[called ?? 0].name;
    announce(session.shared ? format(gettext("%(name)s’s turn"), { name }) : gettext("Your turn"));
    sound(SOUNDS.turn);
    if (table.kind.with_people) vibrate([90]);
  }
  if (inGrace(session) && warned !== table.seq) {
    warned = table.seq;
    sound(SOUNDS.grace);
    vibrate([120, 80, 120, 80, 120]);
  }
}

/** @param {import("./session.js").Live} session */
export const inGrace = ({ table, yourTurn, online, siteIsDown, clock }) =>
  yourTurn && online && !siteIsDown && !table.stopped && !table.bank && clock?.phase === "grace";
