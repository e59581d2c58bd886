/** Tells a screen reader what happens. */

import { html } from "../dom.js";
import { byId } from "./page.js";

const KEPT = 12;

/** @param {string} text */
export function announce(text) {
  const region = byId("announcer");
  region.append(html("p", {}, text));
  if (region.childElementCount > KEPT) region.firstElementChild?.remove();
}
