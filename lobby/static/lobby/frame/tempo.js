/** How fast the table shows what happens. */

import { page } from "./page.js";

const FAST = 0.5;
const TURBO = 0.35;

const pace = { fast: false, turbo: false, skipping: false };

/** @type {Set<() => void>} */
const sleepers = new Set();

function factor() {
  if (pace.skipping) return 0;
  return page.showingFactor * (pace.fast ? FAST : 1) * (pace.turbo ? TURBO : 1);
}

/** @param {Partial<typeof pace>} change `skipping` also ends every wait that is under way */
export function setPace(change) {
  Object.assign(pace, change);
  document.body.style.setProperty("--tempo", `${factor()}`);
  if (pace.skipping) for (const wake of sleepers) wake();
}

export const isSkipping = () => pace.skipping;

/** @param {number} ms */
export const scaled = (ms) => ms * factor();

/** @type {(ms: number) => Promise<void>} */
export function wait(ms) {
  if (!scaled(ms)) return Promise.resolve();
  return new Promise((resolve) => {
    const timer = setTimeout(wake, scaled(ms));
    function wake() {
      clearTimeout(timer);
      sleepers.delete(wake);
      resolve();
    }
    sleepers.add(wake);
  });
}
