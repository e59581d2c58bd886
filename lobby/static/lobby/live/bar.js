/** What the top bar of a live table says about it, and the tools that only a player has. */

import { byId, page } from "../frame/page.js";
import { prefs } from "../frame/prefs.js";
import { setPace } from "../frame/tempo.js";
import { addSwitch, addTool } from "../frame/tools.js";
import { format, gettext } from "../i18n.js";
import { icon } from "../icons.js";
import { deadlineInWords } from "./deadline.js";
import { leave, leaveLabel } from "./leave.js";
import { ownLostSeat } from "./losses.js";
import { resign, resignLabel } from "./resign.js";
import { chooseOrder } from "./standing-order.js";
import { startTour } from "./tour.js";
import { tournamentCaption } from "./tournament.js";

/** @typedef {import("./session.js").Live} Live */

/** @type {Record<"turbo" | "pause" | "order" | "tour" | "resign" | "leave", HTMLElement> | null} */
let tools = null;

/** @type {(moment: number, date?: Intl.DateTimeFormatOptions) => string} */
function dayAndTime(moment, date = {}) {
  return new Date(moment).toLocaleString(document.documentElement.lang, {
    ...date,
    weekday: "short",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
  });
}

/** @type {(table: import("../messages.js").Table, you: number | null) => string} */
export function caption(table, you) {
  if (page.tournament && table.kind.with_people) return tournamentCaption(page.tournament);
  if (table.status === "waiting") return gettext("Waiting room");
  if (table.status !== "running") return gettext("The game is over");
  if (you === null) {
    const hasLeft = table.seats.some(({ user }) => user === page.user) && !ownLostSeat(table);
    return hasLeft ? gettext("You have left") : gettext("You are watching");
  }
  if (table.kind.is_practice) return gettext("Practice");
  if (table.kind.at_one_device) return gettext("At one device");
  if (table.kind.is_duplicate && table.sealed_until) {
    const time = dayAndTime(table.sealed_until, { day: "numeric", month: "numeric" });
    return format(gettext("Your one attempt, until %(time)s"), { time });
  }
  if (table.kind.is_daily && table.sealed_until) {
    return format(gettext("First attempt, until %(time)s"), {
      time: dayAndTime(table.sealed_until),
    });
  }
  const pot = table.pot && format(gettext("Pot: %(taler)s Taler"), { taler: table.pot });
  const facts = [pot, deadlineInWords(table)].filter(Boolean);
  if (facts.length) return facts.join(" · ");
  return table.kind.with_people ? gettext("With other people") : gettext("Against the computer");
}

/** @param {Live} session */
function buildTools(session) {
  const turbo = { id: "turbo", label: gettext("Turbo"), icon: icon("turbo"), pref: "turbo" };
  const pause = () => session.act("pause", { on: !session.seat?.wants_pause });
  /** @type {(id: string, label: string, name: "pause" | "check" | "bulb" | "flag" | "leave", run: () => void) => HTMLElement} */
  const item = (id, label, name, onPress) =>
    addTool({ id, label, icon: icon(name), onPress }, "menu");
  return {
    turbo: addSwitch({ ...turbo, pressed: prefs.get("turbo", false) }, "bar", () => pace(session)),
    pause: item("pause", gettext("Ask for a pause"), "pause", pause),
    order: item("order", gettext("Standing order"), "check", () => chooseOrder(session)),
    tour: item("tour", gettext("Guided tour"), "bulb", () => startTour(session)),
    resign: item("resign", resignLabel(), "flag", () => resign(session)),
    leave: item("leave", leaveLabel(session.table), "leave", () => leave(session)),
  };
}

/** @param {Live} session */
function pace({ table }) {
  setPace({
    fast: table.tempo === "fast",
    turbo: table.kind.has_advice && prefs.get("turbo", false),
  });
}

/** @param {Live} session */
export function showBar(session) {
  const { table, shown, seat } = session;
  const text = caption(shown, session.you);
  if (byId("caption").textContent !== text) byId("caption").textContent = text;
  if (!table.view) return;
  tools ??= buildTools(session);
  const playing = table.status === "running" && seat !== null;
  tools.turbo.hidden = !table.kind.has_advice || shown.status !== "running";
  tools.pause.hidden =
    !playing || table.time_control === "none" || table.settled || seat.wants_pause;
  tools.order.hidden = !playing || !page.hasOrders;
  tools.tour.hidden = !playing;
  // Resigning does all that leaving would, and costs less.
  tools.resign.hidden = !playing || !table.may_resign;
  tools.leave.hidden = !playing || table.may_resign;
}
