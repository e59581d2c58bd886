/** Shows every seat's bank, and warns the player whose own runs low. */

import { announce } from "../frame/announce.js";
import { seatElement } from "../frame/seats.js";
import { SOUNDS, sound } from "../frame/sound.js";
import { format, gettext } from "../i18n.js";
import { vibrate } from "./attention.js";
import { LowWarnings, readBank } from "./bank-reading.js";
import { minutes } from "./clock.js";

const warnings = new LowWarnings();

/** @type {(chip: HTMLElement, reading: import("./bank-reading.js").BankReading | null) => void} */
function showOn(chip, reading) {
  const face = /** @type {HTMLElement} */ (chip.querySelector(".sh-clock"));
  face.hidden = !reading;
  if (!reading) {
    delete chip.dataset.bank;
    delete chip.dataset.clock;
    return;
  }
  chip.dataset.bank = reading.isLow ? "low" : "ample";
  chip.dataset.clock = reading.isRunning ? "running" : "waiting";
  chip.style.setProperty("--left", `${reading.share}`);
  const text = minutes(reading.seconds);
  if (face.textContent !== text) face.textContent = text;
}

/** @param {number} seconds */
function warn(seconds) {
  announce(format(gettext("Your bank is low: %(time)s."), { time: minutes(seconds) }));
  sound(SOUNDS.grace);
  vibrate([120, 80, 120]);
}

/** @param {import("./session.js").Live} session */
export function showBanks(session) {
  const { table, clock, you } = session;
  // Once one person is left, no time runs for anybody.
  const isUntimed = table.settled && table.status === "running";
  table.seats.forEach(({ left }, seat) => {
    const chip = seatElement(seat);
    const reading = left || isUntimed ? null : readBank(table, seat, clock);
    if (chip) showOn(chip, reading);
    const isOwnRunning = seat === you && reading?.isRunning && session.clockRuns;
    if (isOwnRunning && warnings.isDue(reading.seconds)) warn(reading.seconds);
  });
}
