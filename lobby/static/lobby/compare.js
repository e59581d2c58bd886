/** The page that shows two games of one deal side by side, under one slider. */

import { Side } from "./compare/side.js";
import { html } from "./dom.js";
import { button } from "./frame/controls.js";
import { byId, page, request } from "./frame/page.js";
import { format, gettext } from "./i18n.js";

/** @param {string} side */
const filmOf = (side) => request(page.urls[side]).then((response) => response.json());

const choice = /** @type {HTMLFormElement} */ (byId("sides"));
for (const select of choice.elements) select.addEventListener("change", () => choice.submit());

const [{ mount }, left, right] = await Promise.all([
  import(page.urls.module),
  filmOf("left"),
  filmOf("right"),
]).catch((error) => {
  byId("loading").firstElementChild?.replaceChildren(error.message);
  throw error;
});
const sides = [new Side(byId("left"), mount, left), new Side(byId("right"), mount, right)];
const last = Math.max(...sides.map(({ steps }) => steps.length - 1));
const counter = html("span", { id: "counter", "aria-hidden": "true" });
const slider = html("input", {
  id: "slider",
  type: "range",
  min: 0,
  max: last,
  "aria-label": gettext("Position in the game"),
  oninput: () => seek(slider.valueAsNumber),
});

/** @param {number} wanted */
function seek(wanted) {
  const step = Math.min(Math.max(wanted, 0), last);
  for (const side of sides) side.show(step);
  slider.value = `${step}`;
  const words = step ? gettext("Turn %(n)s of %(last)s") : gettext("The start");
  counter.textContent = format(words, { n: step, last });
  slider.ariaValueText = counter.textContent;
  byId("table").dataset.step = `${step}`;
}

/** @type {(icon: import("./icons.js").IconName, label: string, to: () => number) => HTMLElement} */
const control = (icon, label, to) =>
  button({ id: icon, label, icon, bare: true, run: () => seek(to()) });

const buttons = html(
  "div",
  { class: "sh-transport-buttons" },
  control("first", gettext("To the start"), () => 0),
  control("left", gettext("One step back"), () => slider.valueAsNumber - 1),
  control("right", gettext("One step on"), () => slider.valueAsNumber + 1),
  control("last", gettext("To the end"), () => last),
);
byId("transport").append(buttons, slider, counter);
byId("loading").remove();
seek(last);
