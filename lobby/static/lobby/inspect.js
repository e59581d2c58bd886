/** Opens the info window by hover, long press or keyboard focus. */

import { info } from "./info.js";

const HOVER_MS = 250;
const PRESS_MS = 450;
const SLOP_PX = 10;

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{key: unknown, content: () => Node, near?: DOMRect}} Subject
 */

/**
 * @param {HTMLElement | SVGElement} root gets an `inspectstart` event when a long press opens it
 * @param {(target: Element, point: Point) => Subject | null | undefined} find
 */
export function inspect(root, find) {
  /** @type {{key: unknown} | null} */
  let current = null;
  /** @type {Point | null} */
  let pressed = null;
  let open = false;
  let swallowClick = false;
  let timer = 0;

  function hide() {
    clearTimeout(timer);
    if (open) info.hide();
    current = null;
    open = false;
  }

  /** @type {(subject: Subject, target: Element) => void} */
  function show(subject, target) {
    if (!target.isConnected && !subject.near) return hide();
    current = subject;
    open = true;
    info.show(subject.content(), subject.near ?? target.getBoundingClientRect());
  }

  /** @param {PointerEvent} event */
  function hover(event) {
    const target = /** @type {Element} */ (event.target);
    const subject = event.buttons ? null : find(target, { x: event.clientX, y: event.clientY });
    if (!subject) return hide();
    if (current && current.key === subject.key) return;
    clearTimeout(timer);
    current = subject;
    if (open) show(subject, target);
    else timer = setTimeout(() => show(subject, target), HOVER_MS);
  }

  /** @param {PointerEvent} event */
  function press(event) {
    hide();
    swallowClick = false;
    pressed = null;
    if (event.pointerType === "mouse" || !event.isPrimary) return;
    const target = /** @type {Element} */ (event.target);
    const point = { x: event.clientX, y: event.clientY };
    pressed = point;
    timer = setTimeout(() => {
      const subject = find(target, point);
      if (!subject) return;
      swallowClick = true;
      root.dispatchEvent(new Event("inspectstart"));
      show(subject, target);
    }, PRESS_MS);
  }

  /** @type {(name: string, listener: (event: any) => void) => void} */
  const on = (name, listener) => root.addEventListener(name, listener, { capture: true });

  on("pointerdown", press);
  on("pointermove", (event) => {
    if (event.pointerType === "mouse") hover(event);
    else if (pressed && Math.hypot(event.x - pressed.x, event.y - pressed.y) > SLOP_PX) hide();
  });
  // After a long press the window stays, to be read with the finger out of the way.
  for (const name of ["pointerup", "pointercancel"]) {
    on(name, () => {
      if (pressed) clearTimeout(timer);
      pressed = null;
    });
  }
  on("click", (event) => {
    if (!swallowClick || event.detail === 0) return;
    swallowClick = false;
    event.preventDefault();
    event.stopPropagation();
  });
  on("contextmenu", (event) => {
    if (!pressed) return;
    event.preventDefault();
    event.stopPropagation();
  });
  on("focusin", ({ target }) => {
    if (!target.matches(":focus-visible")) return;
    hide();
    const box = target.getBoundingClientRect();
    const subject = find(target, { x: box.x + box.width / 2, y: box.y + box.height / 2 });
    if (subject) timer = setTimeout(() => show(subject, target), HOVER_MS);
  });
  on("focusout", () => pressed || swallowClick || hide());
  root.addEventListener("pointerleave", (event) => {
    // A resting mouse leaves too, when the stage makes room for a window that a finger has opened.
    if (/** @type {PointerEvent} */ (event).pointerType === "mouse" && !pressed) hide();
  });
  root.addEventListener("wheel", hide, { passive: true });

  document.addEventListener("keydown", (event) => event.key === "Escape" && hide());
  document.addEventListener("pointerdown", hide, { capture: true });
  return { hide };
}
