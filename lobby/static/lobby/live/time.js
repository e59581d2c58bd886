/** The server's time. It counts on from a steady timer, so a wrong local clock does not matter. */

const SUSPECT_MS = 1500;

let offset = 0;

export const serverNow = () => performance.now() + offset;

/**
 * Sets the time from a ping's round trip.
 * @param {number} sentAt by `performance.now`
 * @param {number} now the server's, when it answered
 */
export function calibrate(sentAt, now) {
  offset = now - (sentAt + performance.now()) / 2;
}

/**
 * A message may have been delayed but cannot come from the future, so it only moves time forward.
 * @param {number} now the server's, when it sent a message
 * @returns {boolean} whether that is so far behind that a ping should settle it
 */
export function hearTime(now) {
  offset = Math.max(offset, now - performance.now());
  return serverNow() - now > SUSPECT_MS;
}
