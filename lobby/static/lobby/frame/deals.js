/** This browser's part in a deal, kept so that the finished record can be held against it. */

import { recall, remember } from "./prefs.js";

const KEPT = 100;

/** @typedef {{table: string, hash: string, share?: string}} Witness */

/** @returns {Witness[]} */
function all() {
  try {
    return [...JSON.parse(recall("deals") ?? "[]")];
  } catch {
    return [];
  }
}

/** @param {Uint8Array} bytes */
export const toHex = (bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

export const newShare = () => toHex(crypto.getRandomValues(new Uint8Array(32)));

/** @param {string} table */
export const witnessed = (table) => all().find((entry) => entry.table === table);

/** @param {Witness} entry The first hash that was seen stands, whatever the server says later. */
export function witness(entry) {
  const hash = witnessed(entry.table)?.hash ?? entry.hash;
  const merged = { ...witnessed(entry.table), ...entry, hash };
  const others = all().filter(({ table }) => table !== entry.table);
  remember("deals", JSON.stringify([...others, merged].slice(-KEPT)));
}
