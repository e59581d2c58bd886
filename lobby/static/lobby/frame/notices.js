/** Notices that float over the stage: lasting ones that follow the table, and passing ones. */

import { html } from "../dom.js";
import { icon } from "../icons.js";
import { button, update } from "./controls.js";
import { byId } from "./page.js";

/**
 * @typedef {object} Notice
 * @property {string} id
 * @property {import("../icons.js").IconName} icon
 * @property {string} text
 * @property {"danger"} [tone]
 * @property {boolean} [countdown] leaves room for the seconds that the clock writes in
 * @property {import("./controls.js").Action[]} [actions]
 */

const TOAST_MS = 6000;

/** @type {Notice[]} */
let lasting = [];
/** @type {Notice | null} */
let passing = null;
let timer = 0;

/** @param {Notice} notice */
function draw({ id, icon: name, text, tone, countdown, actions = [] }) {
  return html(
    "div",
    { class: "sh-notice", "data-notice": id, "data-tone": tone },
    icon(name),
    html("p", {}, text),
    countdown && html("span", { class: "sh-countdown", "aria-hidden": "true" }),
    actions.length > 0 && html("div", { class: "sh-notice-actions" }, actions.map(button)),
  );
}

function redraw() {
  update(byId("notices"), [...lasting.map(draw), passing && draw(passing)]);
}

/** @param {Notice[]} notices */
export function showNotices(notices) {
  lasting = notices;
  redraw();
}

/** @type {(text: string, tone?: "danger") => void} */
export function toast(text, tone) {
  passing = { id: tone ? "error" : "toast", icon: tone ? "warning" : "info", text, tone };
  redraw();
  clearTimeout(timer);
  timer = setTimeout(() => {
    passing = null;
    redraw();
  }, TOAST_MS);
}

/** @param {unknown} error shown to the player; the result stands in for the missing answer */
export function complain(error) {
  toast(error instanceof Error ? error.message : `${error}`, "danger");
  return null;
}
