/** The form for a new table: how its settings depend on each other. */

import { offerSearch } from "./invitees.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector("#people > form"));
const warning = /** @type {HTMLElement} */ (document.getElementById("no-clock-warning"));
const unusual = /** @type {HTMLElement} */ (document.getElementById("unusual-settings"));
const reach = /** @type {HTMLElement} */ (form.querySelector("[data-all-kept]"));
const reachLegend = /** @type {HTMLElement} */ (reach.querySelector("legend"));
const reachWords = `${reachLegend.textContent}`;

/** @type {(selector: string) => HTMLInputElement[]} */
const inputs = (selector) => [
  .../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll(selector)),
];

function followClock() {
  const chosen = new FormData(form);
  const noClock = chosen.get("time") === "clock" && chosen.get("clock") === "0";
  for (const group of form.querySelectorAll("[data-follows-clock]")) {
    group.toggleAttribute("disabled", noClock);
  }
  warning.hidden = !noClock || !Number(chosen.get("stake"));
}

/** The table grows to seat all who are invited. */
function followInvitees() {
  const needed = inputs("[name=invite]:checked").length + 1;
  const sizes = inputs("[name=players]");
  const fitting = sizes.find(({ value }) => Number(value) >= needed) ?? sizes[sizes.length - 1];
  for (const size of sizes) {
    size.disabled = Number(size.value) < Number(fitting.value);
    if (size.disabled && size.checked) fitting.checked = true;
  }
  const isAllKept = needed > 1 && fitting.checked && Number(fitting.value) <= needed;
  reachLegend.textContent = isAllKept ? `${reach.dataset.allKept}` : reachWords;
}

/** The form remembers its last settings, so those that are folded away must not go unseen. */
function nameUnusual() {
  const picks = inputs(".more-settings :checked[type=radio]:not([data-usual])").map((input) => {
    const legend = input.closest("fieldset")?.querySelector("legend");
    return `${legend?.textContent}: ${input.parentElement?.textContent}`;
  });
  const off = inputs(".more-settings [data-off]:not(:checked)").map(({ dataset }) => dataset.off);
  unusual.textContent = [...picks, ...off].join(" · ");
}

function follow() {
  followClock();
  followInvitees();
  nameUnusual();
}

form.addEventListener("change", follow);
addEventListener("pageshow", follow);
follow();
for (const search of inputs("#invitee-search")) offerSearch(search);
