/** Choosing whom a new table keeps seats for, with a search by name. */

const SEARCH_AFTER_MS = 200;
const SEARCH_TIMEOUT_MS = 8000;

/** @type {(row: Element) => HTMLInputElement[]} */
const boxesIn = (row) => [...row.querySelectorAll("input")];

/** @param {HTMLInputElement} search */
export function offerSearch(search) {
  const chosen = /** @type {HTMLElement} */ (document.getElementById("invitees"));
  const found = /** @type {HTMLElement} */ (document.getElementById("invitees-found"));
  let timer = 0;

  /** If this fails, the typed name is still sent with the form. */
  async function look() {
    clearTimeout(timer);
    const name = search.value.trim();
    if (!name) return found.replaceChildren();
    const url = `${search.dataset.url}?${new URLSearchParams({ name })}`;
    const html = await fetch(url, { signal: AbortSignal.timeout(SEARCH_TIMEOUT_MS) })
      .then((answer) => (answer.ok && !answer.redirected ? answer.text() : ""))
      .catch(() => "");
    if (name === search.value.trim()) found.innerHTML = html;
  }

  search.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(look, SEARCH_AFTER_MS);
  });
  // Enter takes the first who is found. It must not open the table.
  search.addEventListener("keydown", async (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    await look();
    boxesIn(found)[0]?.click();
  });
  found.addEventListener("change", (event) => {
    const picked = /** @type {HTMLInputElement} */ (event.target);
    const earlier = boxesIn(chosen).find(({ value }) => value === picked.value);
    earlier?.parentElement?.remove();
    chosen.prepend(/** @type {HTMLElement} */ (picked.parentElement));
    chosen.scrollLeft = 0;
    search.value = "";
    found.replaceChildren();
    picked.focus();
  });
}
