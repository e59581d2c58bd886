/** The deadline at a slow or clockless table, which is days away and needs no countdown. */

import { format, gettext } from "../i18n.js";
import { serverNow } from "./time.js";

/** @typedef {import("../messages.js").Table} Table */

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const LOW = 6 * HOUR;

/** @param {Table} table */
export const isUnhurried = ({ kind, time_control }) =>
  kind.with_people && (time_control === "days" || time_control === "none");

/** @param {number} ms */
export function roughly(ms) {
  if (ms >= 2 * DAY) return format(gettext("%(n)s d"), { n: Math.floor(ms / DAY + 1 / 24) });
  if (ms >= 2 * HOUR) return format(gettext("%(n)s h"), { n: Math.floor(ms / HOUR + 1 / 60) });
  return format(gettext("%(n)s min"), { n: Math.max(0, Math.floor(ms / MINUTE)) });
}

/** @type {Intl.DateTimeFormat | undefined} */
let moments;

/** @param {Table} table */
export function deadlineInWords(table) {
  if (!table.deadline || !isUnhurried(table)) return "";
  moments ??= new Intl.DateTimeFormat(document.documentElement.lang, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
  });
  return format(gettext("Deadline: %(moment)s"), { moment: moments.format(table.deadline) });
}

/**
 * What the chip of the seat to move shows in place of a clock.
 * @param {Table} table
 */
export function readDeadline(table) {
  if (!table.deadline || !isUnhurried(table)) return null;
  const left = table.deadline - serverNow();
  const phase = /** @type {"low" | "running"} */ (left < LOW ? "low" : "running");
  return { phase, share: table.days ? left / (table.days * DAY) : 0, text: roughly(left) };
}
