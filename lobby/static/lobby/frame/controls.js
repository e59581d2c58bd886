/** Buttons, and lists that are redrawn without taking the focus from them. */

import { html } from "../dom.js";
import { icon } from "../icons.js";

/**
 * @typedef {object} Action
 * @property {string} id
 * @property {string} label
 * @property {() => unknown} [run] The button ignores presses until its promise has settled.
 * @property {string} [href] makes it a link
 * @property {import("../icons.js").IconName} [icon]
 * @property {"primary" | "danger" | "quiet"} [look]
 * @property {boolean} [bare] shows the icon alone
 */

/** @param {Action} action */
export function button({ id, label, run, href, icon: name, look, bare }) {
  const attributes = {
    class: bare ? "sh-tool" : `button ${look ?? ""}`,
    "data-do": id,
    "aria-label": bare && label,
    title: bare && label,
  };
  const content = [name && icon(name), !bare && label];
  if (href) return html("a", { ...attributes, href }, content);
  // Not an attribute, which would make `update` take the button for another and drop the focus.
  let busy = false;
  async function press() {
    if (busy) return;
    busy = true;
    try {
      await run?.();
    } finally {
      busy = false;
    }
  }
  return html("button", { ...attributes, type: "button", onclick: press }, content);
}

/**
 * Gives `parent` these children, but keeps each old one that looks the same as its successor.
 * Kept nodes keep their old listeners, so those must not depend on what the markup leaves out.
 * Use it for what is in a button, too: WebKit drops a click if the pressed text is replaced.
 * @param {Element} parent
 * @param {(Node | string | null | undefined | false)[]} children
 */
export function update(parent, children) {
  const old = new Set(/** @type {NodeListOf<Node>} */ (parent.childNodes));
  const wanted = children.flatMap((child) => {
    if (!child) return [];
    const fresh = typeof child === "string" ? document.createTextNode(child) : child;
    const same = [...old].find((node) => node.isEqualNode(fresh));
    if (same) old.delete(same);
    return [same ?? fresh];
  });
  for (const node of old) parent.removeChild(node);
  wanted.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index]);
  });
}
