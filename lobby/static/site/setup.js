/** The form for a new table: what depends on whether it has a clock. */

const form = /** @type {HTMLFormElement} */ (document.querySelector("#people > form"));
const warning = /** @type {HTMLElement} */ (document.getElementById("no-clock-warning"));

function followClock() {
  const chosen = new FormData(form);
  const noClock = chosen.get("clock") === "0";
  for (const group of form.querySelectorAll("[data-follows-clock]")) {
    group.toggleAttribute("disabled", noClock);
  }
  warning.hidden = !noClock || !Number(chosen.get("stake"));
}

form.addEventListener("change", followClock);
followClock();
