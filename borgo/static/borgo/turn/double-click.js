/**
 * The second half of a double click must not press what the first half brought under the pointer:
 * the trial tile or a figure spot after a frame, "Skip" after "Lay", the end board after "Skip".
 */

/** The default of Windows and macOS. A slower one is known by the click's `detail`. */
const DOUBLE_CLICK_MS = 500;
const REACH_PX = { mouse: 4, finger: 20 };

/** @typedef {{x: number, y: number, at: number, count: number, control: unknown}} Click */

export class DoubleClicks {
  /** @type {Click | null} */
  #first = null;

  /** @param {Click} click one that may change what lies under the pointer */
  begin(click) {
    this.#first = click;
  }

  /**
   * Whether this click completes a double click that began on another control.
   * @param {Click} click
   * @param {number} reach how far apart the two may be, in pixels
   */
  isStray(click, reach) {
    const first = this.#first;
    this.#first = null;
    if (!first || first.control === click.control) return false;
    const near = Math.hypot(click.x - first.x, click.y - first.y) <= reach;
    return near && (click.count === 2 || click.at - first.at < DOUBLE_CLICK_MS);
  }
}

/** @param {import("./turn.js").Turn} turn */
export function watchDoubleClicks(turn) {
  const clicks = new DoubleClicks();
  addEventListener(
    "click",
    (event) => {
      const { clientX: x, clientY: y, timeStamp: at, detail: count } = event;
      const byKeyboard = count === 0;
      if (byKeyboard) return;
      const target = /** @type {Element} */ (event.target);
      const control = target.closest("button, a, .bg-spot, .bg-face");
      const click = { x, y, at, count, control };
      const touch = turn.device === "touch";
      if (clicks.isStray(click, touch ? REACH_PX.finger : REACH_PX.mouse)) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else if (control?.closest(touch ? ".bg-dock" : ".bg-dock, .bg-frame")) {
        // After a tap on a frame the landscape takes no taps while it zooms in. A second click on
        // a frame would turn the tile, so a frame never counts as the same control.
        clicks.begin(control.matches(".bg-frame") ? { ...click, control: "frame" } : click);
      }
    },
    { capture: true },
  );
}
