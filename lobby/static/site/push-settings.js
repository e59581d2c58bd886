/** The settings page's switch for push on this device. Its words are in the page. */

import { obstacle, Refusal, renew, turnOff, turnOn } from "./push.js";

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

const section = find("#push");
const error = find("#push-error");
const user = Number(find("[data-reader]").dataset.reader);
let isOn = false;

function show() {
  const state = obstacle() ?? (isOn ? "on" : "off");
  for (const element of section.querySelectorAll("[data-state]")) {
    element.toggleAttribute("hidden", element.getAttribute("data-state") !== state);
  }
}

/** @param {() => Promise<boolean>} change resolves to whether push is on afterwards */
async function press(change) {
  if (section.ariaBusy) return;
  section.ariaBusy = "true";
  error.textContent = "";
  try {
    isOn = await change();
  } catch (failure) {
    error.textContent = failure instanceof Refusal ? failure.message : `${error.dataset.otherwise}`;
  }
  section.ariaBusy = null;
  show();
  section.querySelector(/** @type {"button"} */ ("button:not([hidden])"))?.focus();
}

find("#push-on").addEventListener("click", () => press(() => turnOn(user)));
find("#push-off").addEventListener("click", () => press(() => turnOff().then(() => false)));

const isKnown = section.dataset.subscribed === "true";
isOn = (await renew(user)) || (isKnown && !obstacle() && Notification.permission === "granted");
show();
