/**
 * Notices: lasting ones that follow the table, and passing ones (toasts). One shows at a time, in
 * a strip of its own, so that it hides nothing of the stage.
 */

import { html } from "../dom.js";
import { icon } from "../icons.js";
import { button, update } from "./controls.js";
import { byId } from "./page.js";
import { shieldClicks } from "./shield.js";

/**
 * Every notice that there is. `tests/browser/floats` shows each of them on each screen.
 * @typedef {"better" | "call" | "deserted" | "error" | "grace" | "idle" | "last" | "lost" | "news"
 *   | "next" | "offline" | "pause" | "paused" | "push" | `stand-in-${number}` | "timeout" | "toast"
 *   | "tour" | "warming-up"} NoticeId
 */

/**
 * @typedef {object} Notice
 * @property {NoticeId} id
 * @property {import("../icons.js").IconName} icon
 * @property {string} text
 * @property {"danger"} [tone]
 * @property {boolean} [countdown] leaves room for the seconds that the clock writes in
 * @property {import("./controls.js").Action[]} [actions]
 */

const TOAST_MS = 6000;
/** A tap is over by then. Until it is, the stage must not move under the finger. */
const TAP_MS = 250;

const strip = byId("notices");

/** @type {Notice[]} */
let lasting = [];
/** @type {Notice | null} */
let passing = null;
/** @type {Notice | null} */
let call = null;
let timer = 0;
let stillUntil = 0;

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
  const wait = stillUntil - performance.now();
  if (wait > 0) return void setTimeout(redraw, wait);
  const first = lasting[0]?.tone === "danger" ? lasting[0] : (call ?? lasting[0]);
  const shown = first?.countdown ? first : (passing ?? first);
  update(strip, [shown && draw(shown)]);
}

function endToast() {
  passing = null;
  redraw();
}

/** @param {Notice[]} notices the most urgent first; each waits until those before it have gone */
export function showNotices(notices) {
  const [first] = notices;
  if (first?.tone === "danger" && first.id !== lasting[0]?.id) passing = null;
  lasting = notices;
  redraw();
}

/** @param {Notice | null} notice to come to another table, which only a red one goes before */
export function showCall(notice) {
  call = notice;
  redraw();
}

/** @type {(text: string, tone?: "danger") => void} */
export function toast(text, tone) {
  passing = { id: tone ? "error" : "toast", icon: tone ? "warning" : "info", text, tone };
  redraw();
  clearTimeout(timer);
  timer = setTimeout(endToast, TOAST_MS);
}

/** @param {unknown} error shown to the player; the result stands in for the missing answer */
export function complain(error) {
  toast(error instanceof Error ? error.message : `${error}`, "danger");
  return null;
}

shieldClicks(strip);
strip.addEventListener("click", () => passing && endToast(), { capture: true });
byId("stage").addEventListener("pointerdown", () => {
  stillUntil = performance.now() + TAP_MS;
});
