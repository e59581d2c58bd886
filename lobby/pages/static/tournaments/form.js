/** The form for a new tournament names the settings that it has folded away. */

const form = /** @type {HTMLFormElement} */ (document.querySelector(".tournament-form"));
const summary = /** @type {HTMLElement} */ (document.getElementById("chosen-settings"));
const details = /** @type {HTMLElement} */ (form.querySelector("details"));

/** @type {(element: Element | null) => boolean} whether the style sheet hides it as not applying */
const isMoot = (element) =>
  element !== details &&
  element !== null &&
  (getComputedStyle(element).display === "none" || isMoot(element.parentElement));

function sumUp() {
  const fields = [...details.querySelectorAll("[data-summed-up] .field")];
  const words = fields
    .filter((field) => !isMoot(field))
    .map((field) => {
      const chosen = field.querySelector("option:checked, label:has(:checked)");
      return `${field.firstElementChild?.textContent}: ${chosen?.textContent}`;
    });
  summary.textContent = words.join(" · ");
}

form.addEventListener("change", sumUp);
addEventListener("pageshow", sumUp);
sumUp();

export {};
