/** Says so while the master's move waits for its core to be compiled. */

import { page, request } from "../frame/page.js";
import { gettext } from "../i18n.js";

/** @typedef {import("./session.js").Live} Live */

const ASKS_EVERY_MS = 1500;

/** @type {number | null} the move that is known to wait */
let waitingSeq = null;
let isAsking = false;

/** @type {(session: Live) => boolean} */
const mastersTurn = ({ table }) =>
  table.status === "running" &&
  table.level === "master" &&
  table.to_move !== null &&
  Boolean(table.seats[table.to_move].computer || table.seats[table.to_move].stand_in);

/** @param {Live} session */
async function ask(session) {
  isAsking = true;
  const { seq } = session.table;
  await new Promise((resolve) => setTimeout(resolve, ASKS_EVERY_MS));
  if (session.table.seq === seq && session.online) {
    const answer = await request(page.urls.master)
      .then((response) => response.json())
      .catch(() => null);
    waitingSeq = answer?.compiling ? seq : null;
  }
  isAsking = false;
  session.changed();
}

/** @type {(session: Live) => import("../frame/notices.js").Notice | false} */
export function warmingUp(session) {
  if (!mastersTurn(session)) return false;
  if (!isAsking) ask(session);
  return waitingSeq === session.table.seq && warmingUpNotice();
}

/** @type {() => import("../frame/notices.js").Notice} */
export const warmingUpNotice = () => ({
  id: "warming-up",
  icon: "computer",
  text: gettext("The master is getting ready. That can take a minute or two, just once."),
});
