/** Forms are sent once, and those that lead to a seat add this browser's share of the shuffle. */

import { newShare } from "../lobby/frame/deals.js";
import { claimOffer, dropOffer, keepOffer } from "./offers.js";

const RESEND_MS = 3000;
const OFFER_LASTS_MS = 23 * 3600 * 1000;
const loadedAt = Date.now();

/** @type {WeakSet<HTMLFormElement>} */
const sent = new WeakSet();

/**
 * Whether the table that this form leads to must have the hash that it shows.
 * @param {HTMLFormElement} form
 */
const isBinding = (form) =>
  !form.matches("[data-any-table]") && Date.now() - loadedAt < OFFER_LASTS_MS;

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented || form.method !== "post") return;
  if (sent.has(form)) {
    event.preventDefault();
    return;
  }
  sent.add(form);
  setTimeout(() => sent.delete(form), RESEND_MS);

  const field = form.elements.namedItem("share");
  if (!(field instanceof HTMLInputElement)) return;
  const hash = event.submitter?.dataset.hash ?? field.dataset.hash ?? "";
  field.value = newShare();
  keepOffer({ hash, share: field.value, binding: isBinding(form) });
});

const table = document.querySelector("[data-table][data-hash]");
if (table instanceof HTMLElement) claimOffer(`${table.dataset.table}`, `${table.dataset.hash}`);
else dropOffer();

// The back button may bring back a page whose deal has been used, and whose lists are old.
addEventListener("pageshow", (event) => {
  if (event.persisted && document.querySelector("[name=share]")) location.reload();
});
