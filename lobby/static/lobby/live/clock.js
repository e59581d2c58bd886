/** Shows the clock of the seat to move. */

import { byId } from "../frame/page.js";
import { seatElement } from "../frame/seats.js";
import { readDeadline } from "./deadline.js";

/** @typedef {import("./countdown.js").Reading} Reading */

/** @param {number} seconds */
export const minutes = (seconds) =>
  `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

/** @type {(chip: HTMLElement, reading: (Pick<Reading, "phase" | "share"> & {text: string}) | null) => void} */
function showOn(chip, reading) {
  const face = /** @type {HTMLElement} */ (chip.querySelector(".sh-clock"));
  face.hidden = !reading;
  if (!reading) return chip.removeAttribute("data-clock");
  chip.dataset.clock = reading.phase;
  chip.style.setProperty("--left", `${reading.share}`);
  if (face.textContent !== reading.text) face.textContent = reading.text;
}

/** @param {Reading} reading */
function withText({ phase, share, seconds }) {
  return { phase, share, text: phase === "grace" ? `+${seconds}` : minutes(seconds) };
}

/** @param {import("./session.js").Live} session */
export function showClock({ table, shown, clock: reading }) {
  // While rows are still being shown, an early clock would give away who moves next.
  const isShown = shown.seq === table.seq;
  const due = reading && (isShown || reading.phase !== "waiting") ? withText(reading) : null;
  const face = due ?? (isShown ? readDeadline(table) : null);
  for (const seat of table.seats.keys()) {
    const chip = seatElement(seat);
    if (chip) showOn(chip, seat === table.to_move ? face : null);
  }
  if (reading) byId("notices").style.setProperty("--countdown", `"${reading.seconds}"`);
}
