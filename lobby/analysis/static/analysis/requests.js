/** Asking the server. Bodies are packed, since a long game is more than a request may be. */

import { gettext } from "../lobby/i18n.js";

/** A little more than the server lets anyone wait for the computer. */
const DEADLINE_MS = 30_000;

/** Its message is for the player. `code` is the server's, and empty if that did not answer. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string} code
   */
  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

/**
 * @param {string} url
 * @param {Blob} content
 * @param {string} csrf
 * @returns {Promise<any>}
 */
export async function post(url, content, csrf) {
  const packed = content.stream().pipeThrough(new CompressionStream("gzip"));
  const response = await fetch(url, {
    method: "POST",
    headers: { "X-CSRFToken": csrf, "Content-Type": "application/gzip" },
    body: await new Response(packed).arrayBuffer(),
    signal: AbortSignal.timeout(DEADLINE_MS),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  if (answer?.message) throw new Refusal(answer.message, answer.error);
  if (response?.status === 413) {
    throw new Refusal(gettext("That is too large to be one game’s record."), "too_large");
  }
  throw new Refusal(gettext("That did not work. Please try again."), "");
}
