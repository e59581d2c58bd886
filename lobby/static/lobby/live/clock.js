/** Shows the clock of the seat to move. */

import { byId } from "../frame/page.js";
import { seatElement } from "../frame/seats.js";

/** @typedef {import("./countdown.js").Reading} Reading */

/** @param {number} seconds */
export const minutes = (seconds) =>
  `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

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
export function showClock({ table, shown, clock: reading }) {
  // While rows are still being shown, an early clock would give away who moves next.
  const due = reading && (shown.seq === table.seq || reading.phase !== "waiting");
  for (const seat of table.seats.keys()) {
    const chip = seatElement(seat);
    if (chip) showOn(chip, due && seat === table.to_move ? reading : null);
  }
  if (reading) byId("notices").style.setProperty("--countdown", `"${reading.seconds}"`);
}
