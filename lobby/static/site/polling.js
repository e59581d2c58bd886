/**
 * Polls rest while the tab is hidden, and while a socket pushes what they would fetch. The page
 * says so when the site is out of reach.
 */

const unreachable = /** @type {HTMLElement} */ (document.getElementById("unreachable"));
const wake = () => document.body.dispatchEvent(new Event("wake"));
let isPushing = false;

/** @param {boolean} isOn */
export function setPushing(isOn) {
  isPushing = isOn;
  if (!isOn) return;
  unreachable.hidden = true;
  for (const part of document.querySelectorAll(".polled")) part.classList.add("pushed-to");
}

document.addEventListener("htmx:configRequest", (event) => {
  const { target, detail } = /** @type {CustomEvent & {target: Element}} */ (event);
  if (!target.matches(".polled")) return;
  if (document.hidden || isPushing) event.preventDefault();
  // The address names what was first shown, and a push may have replaced that.
  else if (target.matches(".pushed-to")) detail.path = detail.path.split("?")[0];
});

document.addEventListener("htmx:afterRequest", (event) => {
  const { status } = /** @type {CustomEvent} */ (event).detail.xhr;
  unreachable.hidden = status > 0 && status < 500;
  // The form's token is out of date, since its reader has logged in or out in another tab.
  if (status === 403) location.reload();
});

document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
