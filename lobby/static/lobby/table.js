/** The page of a live table: it connects, and keeps every part in step with the session. */

import { claimOffer } from "../site/offers.js";
import { announce } from "./frame/announce.js";
import { followAwaitingTables } from "./frame/awaiting.js";
import { followBell } from "./frame/bell.js";
import { enableCopyButtons } from "./frame/copying.js";
import { witness } from "./frame/deals.js";
import { showNotices, toast } from "./frame/notices.js";
import { byId, page } from "./frame/page.js";
import { unlock } from "./frame/sound.js";
import { loadGame } from "./frame/stage.js";
import { setPace } from "./frame/tempo.js";
import { addCommonTools } from "./frame/tools.js";
import { gettext } from "./i18n.js";
import { callAttention } from "./live/attention.js";
import { showBanks } from "./live/banks.js";
import { caption, showBar } from "./live/bar.js";
import { CatchingUp } from "./live/catching-up.js";
import { Chat } from "./live/chat.js";
import { showClock } from "./live/clock.js";
import { tellOfCompany } from "./live/company.js";
import { showEnding } from "./live/ending.js";
import { nextTable } from "./live/next-table.js";
import { pushOffer } from "./live/push-offer.js";
import { Session } from "./live/session.js";
import { offlineNotice, situation } from "./live/situation.js";
import { showSpectators } from "./live/spectators.js";
import { serverNow } from "./live/time.js";
import { tourOffer } from "./live/tour.js";
import { showTurnSign } from "./live/turn-sign.js";
import { showWaitingRoom } from "./live/waiting.js";

/** @typedef {import("./live/session.js").Live} Live */

const TICK_MS = 200;

setPace({});
addCommonTools();
enableCopyButtons();
const session = new Session(await loadGame());
const catchingUp = new CatchingUp(session, new Chat(session));
showSpectators(session);
followAwaitingTables(session);
followBell(session);
let hasDropped = false;
let hasArrived = false;
let alarm = 0;

const live = () => (session.table && session.shown ? /** @type {Live} */ (session) : null);

/** @param {Live} session */
function arrive({ table, you }) {
  hasArrived = true;
  byId("loading").remove();
  if (table.status !== "waiting" && table.status !== "running") return;
  // Some browsers count the click that led here, so that who only waits is still called.
  if (table.kind.with_people) unlock();
  claimOffer(table.id, table.deal_hash);
  witness({ table: page.id, hash: table.deal_hash });
  if (table.kind.is_practice) toast(gettext("This is practice, and counts for nothing."));
  // A phone on its side has no room for the caption, which holds the deadline.
  else if (table.sealed_until && byId("caption").clientWidth <= 1) toast(caption(table, you));
}

/** What depends on the time, and so changes without a message. */
function tick() {
  const current = live();
  if (hasDropped) showNotices([offlineNotice(session)]);
  else if (current) {
    const urgent = [...situation(current), ...catchingUp.notices(current), ...nextTable(current)];
    const offers = [...tourOffer(current), ...pushOffer(current)];
    showNotices(urgent.length ? urgent : offers);
  }
  if (!current) return;
  if (current.table.banks) showBanks(current);
  else showClock(current);
  callAttention(current);
  catchingUp.update(current);
}

/** A tab that has long been hidden repeats timers once a minute only, too late for the grace. */
function setAlarm() {
  clearTimeout(alarm);
  const clock = session.table?.clock;
  if (clock) alarm = setTimeout(tick, clock.ends - serverNow() + TICK_MS);
}

function refresh() {
  if (hasDropped && session.online) {
    hasDropped = false;
    announce(gettext("The connection is back."));
  }
  const current = live();
  if (current) {
    showBar(current);
    if (!hasArrived) arrive(current);
    tellOfCompany(current);
    showWaitingRoom(current);
    showTurnSign(current);
    showEnding(current);
  }
  tick();
  setAlarm();
  Object.assign(byId("table").dataset, {
    status: session.shown?.status ?? "",
    mode: session.shown?.mode ?? "",
    withPeople: session.shown?.kind.with_people ?? byId("table").dataset.withPeople,
    seq: session.shown?.seq ?? "",
    toMove: session.shown?.to_move ?? "",
    you: session.playing ?? "",
    canAct: session.canAct,
    online: session.online,
    busy: session.busy,
  });
}

session.addEventListener("change", refresh);
session.addEventListener("pong", setAlarm);
session.addEventListener("drop", () => {
  hasDropped = true;
});
document.addEventListener("visibilitychange", tick);
setInterval(() => session.table?.kind.with_people && tick(), TICK_MS);
session.socket.connect();
