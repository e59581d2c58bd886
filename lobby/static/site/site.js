/** What every page of the frame does. */

import "./controls.js";
import "./forms.js";
import "./polling.js";
import "./time-zone.js";

// Browsers offer service workers only on HTTPS and localhost.
navigator.serviceWorker?.register("/worker.js").then(refreshOfflinePage, () => {});

/** @param {ServiceWorkerRegistration} registration */
function refreshOfflinePage(registration) {
  const { lang, dataset } = document.documentElement;
  const look = `${lang} ${dataset.theme}`;
  if (sessionStorage.getItem("speedtisch.look") === look) return;
  sessionStorage.setItem("speedtisch.look", look);
  registration.active?.postMessage("refresh");
}
