/** Tells what changes in the company: who comes and goes, who hosts, a no to a pause, the start. */

import { announce } from "../frame/announce.js";
import { toast } from "../frame/notices.js";
import { page } from "../frame/page.js";
import { SOUNDS, sound } from "../frame/sound.js";
import { format, gettext } from "../i18n.js";

/** @typedef {import("../messages.js").Table} Table */

/** @type {Table | null} */
let known = null;

/** @type {(table: Table, user: number | null) => import("../messages.js").Seat | undefined} */
const seatOf = ({ seats }, user) => seats.find((seat) => seat.user === user);

/** @type {(before: Table, now: Table, gettingUp: boolean) => void} */
function whileWaiting(before, now, gettingUp) {
  const newcomers = now.seats.filter(({ user, ready }) => ready && !seatOf(before, user)?.ready);
  for (const { name } of newcomers) announce(format(gettext("%(name)s sat down."), { name }));
  if (newcomers.length) sound(SOUNDS.joined);
  for (const { user, name, ready } of before.seats.filter((seat) => !seatOf(now, seat.user))) {
    if (user === page.user) {
      if (!gettingUp) toast(gettext("You no longer have a seat at this table."));
    } else if (ready) announce(format(gettext("%(name)s got up."), { name }));
    else toast(format(gettext("%(name)s is not coming."), { name }));
  }
  if (now.host === page.user && before.host !== page.user) toast(gettext("You are the host now."));
}

/** @type {(before: Table, now: Table) => void} */
function whileRunning(before, now) {
  const refuser = seatOf(now, page.user)?.pause_refused_by;
  if (refuser && refuser !== page.user && seatOf(before, page.user)?.wants_pause) {
    const name = seatOf(now, refuser)?.name ?? "";
    toast(format(gettext("%(name)s does not want a pause."), { name }));
  }
  now.seats.forEach(({ user, name, away, left }, index) => {
    if (user === page.user || left || away === before.seats[index].away) return;
    const text = away ? gettext("%(name)s is away.") : gettext("%(name)s is back.");
    announce(format(text, { name }));
  });
}

/** @type {(before: Table, now: Table, gettingUp: boolean) => void} */
function atTheStart(before, now, gettingUp) {
  sound(SOUNDS.joined);
  if (seatOf(before, page.user) && !seatOf(now, page.user) && !gettingUp) {
    toast(gettext("The game has started without you. You are watching."));
  }
}

/** @type {(before: Table, now: Table) => boolean} */
const isUninvited = (before, now) =>
  now.kind.is_challenge &&
  now.status !== "running" &&
  seatOf(before, page.user)?.ready === false &&
  !seatOf(now, page.user);

/** @param {import("./session.js").Live} session */
export function tellOfCompany({ table, gettingUp }) {
  const before = known ?? table;
  known = table;
  if (table === before) return;
  // The page then says what has become of the invitation.
  if (isUninvited(before, table) && !gettingUp) location.reload();
  else if (table.status === "waiting") whileWaiting(before, table, gettingUp);
  else if (table.status === "running" && before.status === "running") whileRunning(before, table);
  else if (table.status === "running") atTheStart(before, table, gettingUp);
}
