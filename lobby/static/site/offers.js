/** Carries what a form showed and sent for a deal over to the table that it leads to. */

import { witness } from "../lobby/frame/deals.js";

const KEY = "speedtisch.offer";

/**
 * @typedef {object} Offer
 * @property {string} hash
 * @property {string} share
 * @property {boolean} binding false if the form may lead to a table that someone else opened
 */

/** @param {Offer} offer */
export const keepOffer = (offer) => sessionStorage.setItem(KEY, JSON.stringify(offer));

export const dropOffer = () => sessionStorage.removeItem(KEY);

/**
 * @param {string} table
 * @param {string} hash what the server now says
 */
export function claimOffer(table, hash) {
  /** @type {Offer | null} */
  const offer = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  dropOffer();
  if (offer && (offer.binding || offer.hash === hash)) {
    witness({ table, hash: offer.hash, share: offer.share });
  }
}
