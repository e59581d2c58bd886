/** Dragging, pinching and the wheel. A drag never ends in a click. */

/** @typedef {import("../position.js").Cell} Point */

const SLOP_PX = { mouse: 5, finger: 10 };
const WHEEL_PX_TO_DOUBLE = 420;
const LINE_PX = 32;

/** @param {Point[]} points */
function grip([first, second = first]) {
  return {
    x: (first.x + second.x) / 2,
    y: (first.y + second.y) / 2,
    span: Math.hypot(first.x - second.x, first.y - second.y),
  };
}

/**
 * @param {HTMLElement} element
 * @param {(from: Point, to: Point, zoom: number) => void} carry gets points in the element
 */
export function watchGestures(element, carry) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let dragged = false;

  /** @param {MouseEvent} event */
  function pointOf(event) {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button === 2) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, pointOf(event));
    dragged = pointers.size > 1;
  });

  // On the window, since a quick drag leaves the element before it is known to be one.
  addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    const point = pointOf(event);
    const slop = event.pointerType === "mouse" ? SLOP_PX.mouse : SLOP_PX.finger;
    if (!dragged && Math.hypot(point.x - last.x, point.y - last.y) < slop) return;
    dragged = true;
    element.classList.add("is-dragged");
    const before = grip([...pointers.values()]);
    pointers.set(event.pointerId, point);
    const after = grip([...pointers.values()]);
    carry(before, after, before.span && after.span ? after.span / before.span : 1);
  });

  for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(name, (event) => {
      pointers.delete(event.pointerId);
      if (!pointers.size) element.classList.remove("is-dragged");
    });
  }

  element.addEventListener(
    "click",
    (event) => {
      const byKeyboard = event.detail === 0;
      if (dragged && !byKeyboard) event.stopImmediatePropagation();
    },
    { capture: true },
  );

  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      if (event.shiftKey) return;
      // A touchpad's pinch arrives as a wheel with the control key, in much smaller steps.
      const pixels = event.deltaY * (event.deltaMode ? LINE_PX : 1) * (event.ctrlKey ? 4 : 1);
      const point = pointOf(event);
      carry(point, point, 2 ** (-pixels / WHEEL_PX_TO_DOUBLE));
    },
    { passive: false },
  );
}
