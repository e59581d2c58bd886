/** What every page of the frame does. */

import { recall } from "../lobby/frame/prefs.js";
import "./arrivals.js";
import "./controls.js";
import "./forms.js";
import "./polling.js";
import "./time-zone.js";

/** Leaving a page cancels its imports. Without its socket, a page polls. @param {unknown} error */
function unlessNotFetched(error) {
  if (!(error instanceof TypeError)) throw error;
}

// A page holds one socket. One that has a table's, such as the quick search, follows over that.
const hasParts = document.querySelector(".masthead [data-part], [data-hall], [data-tournament]");
if (hasParts && !document.querySelector("[data-table]")) {
  import("./page-socket.js").catch(unlessNotFetched);
}

// Browsers offer service workers only on HTTPS and localhost.
navigator.serviceWorker?.register("/worker.js").then(refreshOfflinePage, () => {});

if (recall("push.owner")) import("./push-renewal.js").catch(unlessNotFetched);

/** @param {ServiceWorkerRegistration} registration */
function refreshOfflinePage(registration) {
  const { lang, dataset } = document.documentElement;
  const look = `${lang} ${dataset.theme}`;
  if (sessionStorage.getItem("speedtisch.look") === look) return;
  sessionStorage.setItem("speedtisch.look", look);
  registration.active?.postMessage("refresh");
}
