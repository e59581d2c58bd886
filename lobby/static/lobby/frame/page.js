/** The page that the server rendered: its data, its elements, and requests back to it. */

import { gettext } from "../i18n.js";

/** @param {string} id of an element that the template always has */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** @type {import("../messages.js").Page} */
export const page = JSON.parse(byId("page-data").textContent ?? "");

/** @param {string} id of a table */
export const tableUrl = (id) => page.urls.table.replace(page.id, id);

/**
 * Fetches from our own site. Throws an error whose message a player can read.
 * @param {string} url
 * @param {Record<string, string>} [form] makes it a POST
 */
export async function request(url, form) {
  const headers = { "X-CSRFToken": byId("table").dataset.csrf ?? "" };
  const post = form && { method: "POST", headers, body: new URLSearchParams(form) };
  const response = await fetch(url, post).catch(() => null);
  if (response?.ok && !response.redirected) return response;
  const refusal = await response?.json().catch(() => null);
  throw new Error(refusal?.message ?? gettext("That did not work. Please try again."));
}

/**
 * A piece of HTML that the server rendered, and so has escaped.
 * @param {string} url
 */
export async function fragment(url) {
  const holder = document.createElement("template");
  holder.innerHTML = await (await request(url)).text();
  return holder.content;
}
