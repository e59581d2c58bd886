/** The clock of the seat to move, by the server's time. */

import { byId } from "../frame/page.js";
import { seatElement } from "../frame/seats.js";
import { serverNow } from "./time.js";

const LOW_MS = 10_000;

/**
 * @typedef {object} Reading
 * @property {"waiting" | "running" | "low" | "grace"} phase `waiting` until all has been shown
 * @property {number} seconds left in this phase, rounded up
 * @property {number} share of the time that is left, from 1 to 0
 */

/** @type {(table: import("../messages.js").Table) => Reading | null} */
export function readClock({ clock, stopped }) {
  if (!clock) return null;
  const time = stopped?.at ?? serverNow();
  const grace = time >= clock.ends;
  const [from, until] = grace ? [clock.ends, clock.grace_ends] : [clock.starts, clock.ends];
  const left = Math.max(0, until - Math.max(time, from));
  const counting = left <= LOW_MS ? "low" : "running";
  return {
    phase: time < clock.starts ? "waiting" : grace ? "grace" : counting,
    seconds: Math.ceil(left / 1000),
    share: left / Math.max(1, until - from),
  };
}

/** @param {number} seconds */
const minutes = (seconds) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

/** @type {(chip: HTMLElement, reading: Reading | null) => void} */
function showOn(chip, reading) {
  const face = /** @type {HTMLElement} */ (chip.querySelector(".sh-clock"));
  face.hidden = !reading;
  if (!reading) return chip.removeAttribute("data-clock");
  chip.dataset.clock = reading.phase;
  chip.style.setProperty("--left", `${reading.share}`);
  const text = reading.phase === "grace" ? `+${reading.seconds}` : minutes(reading.seconds);
  if (face.textContent !== text) face.textContent = text;
}

/** @param {import("./session.js").Live} session */
export function showClock({ table, shown }) {
  const reading = readClock(table);
  // While rows are still being shown, an early clock would give away who moves next.
  const due = reading && (shown.seq === table.seq || reading.phase !== "waiting");
  for (const seat of table.seats.keys()) {
    const chip = seatElement(seat);
    if (chip) showOn(chip, due && seat === table.to_move ? reading : null);
  }
  if (reading) byId("notices").style.setProperty("--countdown", `"${reading.seconds}"`);
}
