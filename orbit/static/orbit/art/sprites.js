/** Pictures and signs from the sprite sheets in this folder. */

import { html, svg } from "../../lobby/dom.js";

/** @type {(sheet: string, id: string, size: number, className: string) => SVGElement} */
function sprite(sheet, id, size, className) {
  const href = new URL(`./${sheet}.svg#${id}`, import.meta.url).href;
  return svg(
    "svg",
    { class: className, viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" },
    svg("use", { href }),
  );
}

/** @param {string} role */
export const portrait = (role) => sprite("persons", role, 100, "o-art");

/** @param {string} name a corporation, a mission's id, "levy" or "back" */
export const scene = (name) => sprite("scenes", name, 100, "o-art");

/** @param {string} name */
export const sign = (name) => sprite("signs", name, 24, "o-sign");

/**
 * A number printed on its sign.
 * @param {"coin" | "price" | "vp" | "defence"} kind
 * @param {number | string} value
 */
export function badge(kind, value) {
  return html("span", { class: `o-badge o-${kind}` }, sign(kind), html("b", {}, value));
}

/**
 * A sign with a number beside it, and the same in words for a screen reader.
 * @param {string} name
 * @param {number | string} value
 * @param {string} words
 */
export function figure(name, value, words) {
  return html(
    "span",
    { class: "o-figure", "data-figure": name, role: "img", "aria-label": words, title: words },
    sign(name),
    html("b", {}, value),
  );
}

/** @type {(name: string, count: number) => SVGElement[]} */
export const signs = (name, count) => Array.from({ length: count }, () => sign(name));
