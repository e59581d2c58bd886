/** Renews this browser's subscription to pushes, once for each tab and login. */

import { renew } from "./push.js";

const reader = document.querySelector("[data-reader]")?.getAttribute("data-reader") ?? "";

if (sessionStorage.getItem("speedtisch.push.renewed") !== reader) {
  sessionStorage.setItem("speedtisch.push.renewed", reader);
  renew(Number(reader));
}
