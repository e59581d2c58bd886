/** Places the info window and the tour's card so that all that can be chosen stays in view. */

import { freePlace, overlaps } from "./placement.js";

/** @typedef {import("./placement.js").Box} Box */

const MARGIN = 6;
/** Tried in this order, when a box finds no free place at its own width. */
const OTHER_WIDTHS = [378, 220, 600, 830];
/** From this width on, the parts of an info window stand side by side. */
const FLAT_FROM = 600;
const USEFUL = "#stage .button, .sh-notice, .sh-seat[data-clock]";

let choosable = "";
/** @type {HTMLElement | null} the box for which the stage has made room */
let guest = null;

/** @param {string} selector of the cells and cards that can be chosen */
export function keepInView(selector) {
  choosable = selector;
}

/** @type {(selector: string, within: Box) => Box[]} */
function boxesOf(selector, within) {
  const elements = selector ? [...document.querySelectorAll(selector)] : [];
  const boxes = elements.map((element) => element.getBoundingClientRect());
  return boxes.filter((box) => box.width && overlaps(box, within));
}

/** @type {(element: HTMLElement, width: number | null) => void} null is its own width */
function setWidth({ style, classList }, width) {
  classList.toggle("is-flat", width !== null && width >= FLAT_FROM);
  style.width = style.maxWidth = width === null ? "" : `${width}px`;
}

/** @type {(element: HTMLElement, point: {x: number, y: number}) => void} */
function moveTo({ style }, { x, y }) {
  style.left = `${x}px`;
  style.top = `${y}px`;
}

/** @param {HTMLElement} element */
function isCutOff({ scrollWidth, clientWidth, scrollHeight, clientHeight }) {
  return scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 1;
}

/** @type {(stage: HTMLElement, element: HTMLElement, screen: Box) => void} */
function makeRoom(stage, element, screen) {
  const { left, top } = stage.getBoundingClientRect();
  const upright = screen.height > screen.width;
  setWidth(element, upright ? screen.width : null);
  moveTo(element, screen);
  const box = element.getBoundingClientRect();
  if (upright) stage.style.top = `${Math.max(box.bottom + MARGIN - top, 0)}px`;
  else stage.style.left = `${Math.max(box.right + MARGIN - left, 0)}px`;
  guest = element;
}

/** Whether the stage has shrunk for this element. @param {HTMLElement} element */
export const hasRoom = (element) => guest === element;

/** Gives the stage back the room that it made for this element. @param {HTMLElement} element */
export function release(element) {
  if (guest !== element) return;
  guest = null;
  document.getElementById("stage")?.style.removeProperty("top");
  document.getElementById("stage")?.style.removeProperty("left");
}

/**
 * Puts a fixed element at the free place nearest to `near`. If there is none, the stage shrinks.
 * @param {HTMLElement} element
 * @param {Box} near
 */
export function placeBeside(element, near) {
  release(element);
  const stage = document.getElementById("stage");
  const [width, height] = [innerWidth - 2 * MARGIN, innerHeight - 2 * MARGIN];
  const screen = { x: MARGIN, y: MARGIN, width, height };
  // Under a dialog, nothing on the stage can be chosen.
  const onStage = stage && !element.closest(".sh-dialog");
  const needed = onStage ? boxesOf(choosable, stage.getBoundingClientRect()) : [];
  const useful = onStage ? boxesOf(USEFUL, screen) : [];
  moveTo(element, screen);
  for (const tried of [null, ...OTHER_WIDTHS.filter((each) => each <= width)]) {
    setWidth(element, tried);
    const place = freePlace(element.getBoundingClientRect(), { screen, near, needed, useful });
    if (place && !isCutOff(element)) return moveTo(element, place);
  }
  if (onStage) makeRoom(stage, element, screen);
}
