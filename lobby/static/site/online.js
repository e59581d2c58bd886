/** All readers get the same list of who is online. Each leaves out the friends, who stand above. */

const card = document.getElementById("online");

/** @param {HTMLElement} card */
function fitToReader(card) {
  const reader = document.querySelector("[data-reader]")?.getAttribute("data-reader");
  for (const row of /** @type {NodeListOf<HTMLElement>} */ (card.querySelectorAll(".people li"))) {
    row.hidden = card.querySelector(`[data-friend="${row.dataset.person}"]`) !== null;
    row.classList.toggle("is-reader", row.dataset.person === reader);
  }
}

if (card) {
  fitToReader(card);
  new MutationObserver(() => fitToReader(card)).observe(card, { childList: true, subtree: true });
}

export {};
