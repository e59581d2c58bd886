/** Live parts rest while the tab is hidden, and the page says so when the site is out of reach. */

const unreachable = /** @type {HTMLElement} */ (document.getElementById("unreachable"));
const wake = () => document.body.dispatchEvent(new Event("wake"));

document.addEventListener("htmx:beforeRequest", (event) => {
  const isPoll = /** @type {Element} */ (event.target).matches(".polled");
  if (document.hidden && isPoll) event.preventDefault();
});

document.addEventListener("htmx:afterRequest", (event) => {
  const { status } = /** @type {CustomEvent} */ (event).detail.xhr;
  unreachable.hidden = status > 0 && status < 500;
  // The form's token is out of date, since its reader has logged in or out in another tab.
  if (status === 403) location.reload();
});

document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
