/** What each seat's bank reads, and when its owner is due a warning. */

/** A bank is low from here on. Its owner is warned at each of these seconds. */
const WARNINGS = [30, 10];
/** Increments must lift a bank by this much above a warning before that is given again. */
const RECOVERY = 15;

/**
 * @typedef {import("../messages.js").Table} Table
 * @typedef {import("./countdown.js").Reading} Reading
 * @typedef {{seconds: number, share: number, isRunning: boolean, isLow: boolean}} BankReading
 */

/**
 * @param {Pick<Table, "bank" | "banks" | "to_move">} table
 * @param {number} seat
 * @param {Reading | null} countdown of the seat to move
 * @returns {BankReading | null} null for a seat with no bank
 */
export function readBank({ bank, banks, to_move }, seat, countdown) {
  const stored = banks?.[seat] ?? null;
  if (!bank || stored === null) return null;
  const own = seat === to_move ? countdown : null;
  const seconds = own?.phase === "grace" ? 0 : (own?.seconds ?? Math.ceil(stored / 1000));
  return {
    seconds,
    share: Math.min(1, seconds / (bank.minutes * 60)),
    isRunning: own !== null && own.phase !== "waiting",
    isLow: seconds <= WARNINGS[0],
  };
}

export class LowWarnings {
  /** @type {number[]} */
  #given = [];

  /** Whether this reading calls for a warning that has not been given. @param {number} seconds */
  isDue(seconds) {
    const standing = this.#given.filter((mark) => seconds <= mark + RECOVERY);
    const fresh = WARNINGS.filter((mark) => seconds <= mark && !standing.includes(mark));
    this.#given = [...standing, ...fresh];
    return fresh.length > 0;
  }
}
