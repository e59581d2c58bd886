/** The dealer's arithmetic once more, so that a browser can check a deal: docs/fairness.md. */

import { toHex } from "../frame/deals.js";

const COMMITMENT_PREFIX = new TextEncoder().encode("speedtisch-commitment");

/** @param {string} hex */
const fromHex = (hex) =>
  Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));

/** @param {Uint8Array[]} parts */
async function sha256(...parts) {
  const bytes = Uint8Array.from(parts.flatMap((part) => [...part]));
  return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
}

/** @param {string} secret */
export const hashOf = async (secret) => toHex(await sha256(COMMITMENT_PREFIX, fromHex(secret)));

/**
 * What the dealer must have drawn at each of these draws.
 * @param {string} secret
 * @param {string[]} shares
 * @param {{n: number, pile: string[]}[]} draws
 */
export async function drawsOf(secret, shares, draws) {
  const seed = await sha256(fromHex(secret), ...shares.map(fromHex));
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", seed, algorithm, false, ["sign"]);
  return Promise.all(
    draws.map(async ({ n, pile }) => {
      const counter = new DataView(new ArrayBuffer(8));
      counter.setBigUint64(0, BigInt(n));
      const digest = new Uint8Array(await crypto.subtle.sign("HMAC", key, counter));
      return pile.toSorted()[Number(BigInt(`0x${toHex(digest)}`) % BigInt(pile.length))];
    }),
  );
}
