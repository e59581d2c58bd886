/** The ways to play that belong to no button: keys, the mouse's other buttons, and near misses. */

import { watchDoubleClicks } from "./double-click.js";

/** @typedef {import("./turn.js").Turn} Turn */

/** A touchpad sends many small wheel events for one stroke. */
const WHEEL_REST_MS = 180;
/** In a large landscape frames are smaller than a finger; this far from the middle still counts. */
const REACH_PX = 30;

/**
 * @param {Turn} turn
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function actionFor(turn, { key, shiftKey }) {
  const { board, open } = turn;
  const spot = [...(open?.place?.spots.keys() ?? [])][Number(key) - 1];
  if (spot !== undefined) return () => turn.toggleFigure(spot);
  return {
    "+": () => board.zoom(1),
    "=": () => board.zoom(1),
    "-": () => board.zoom(-1),
    0: () => board.showAll(),
    r: () => turn.turn(shiftKey ? -1 : 1),
    l: () => turn.lay(),
    escape: () => turn.pickUp(),
  }[key.toLowerCase()];
}

/** @param {Turn} turn */
function watchKeys(turn) {
  document.addEventListener(
    "keydown",
    (event) => {
      const target = /** @type {Element} */ (event.target);
      if (target.closest("input:not([type=range]), textarea, select, dialog")) return;
      if (["Tab", "Enter", " "].includes(event.key) || event.key.startsWith("Arrow"))
        turn.device = "keyboard";
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === "Escape" && document.querySelector("#menu:not([hidden])")) return;
      actionFor(turn, event)?.();
    },
    { capture: true },
  );
}

/** @param {Turn} turn */
function watchMouse(turn) {
  const { surface } = turn.board;
  let lastWheel = 0;
  surface.addEventListener("pointermove", ({ pointerType, buttons, clientX, clientY }) => {
    const dragging = buttons && surface.classList.contains("is-dragged");
    turn.pointer = pointerType === "mouse" && !dragging ? { x: clientX, y: clientY } : null;
    turn.showGhost();
  });
  surface.addEventListener("pointerleave", () => {
    turn.pointer = null;
    turn.showGhost();
  });
  for (const element of [surface, turn.dock.hand]) {
    element.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      if (turn.device !== "touch") turn.turn(1);
    });
    element.addEventListener(
      "wheel",
      ({ shiftKey, deltaX, deltaY, timeStamp }) => {
        if (!shiftKey) return turn.showGhost();
        // With Shift held, most browsers report the wheel as sideways.
        const delta = deltaY || deltaX;
        const notch = Math.abs(delta) >= 50;
        if (!delta || (!notch && timeStamp - lastWheel < WHEEL_REST_MS)) return;
        lastWheel = timeStamp;
        turn.turn(delta > 0 ? 1 : -1);
      },
      { passive: true },
    );
  }
}

/** @param {Turn} turn */
function watchNearMisses(turn) {
  const { board } = turn;
  board.surface.addEventListener("click", ({ target, clientX, clientY }) => {
    const missed = target === board.surface && !board.surface.classList.contains("is-settling");
    if (turn.device !== "touch" || !missed) return;
    const { x, y } = board.pointAt({ x: clientX, y: clientY });
    const gap = (/** @type {import("../position.js").Cell} */ cell) =>
      Math.hypot(cell.x + 0.5 - x, cell.y + 0.5 - y) * board.camera.size;
    const [nearest] = (turn.open?.cells ?? []).toSorted((a, b) => gap(a) - gap(b));
    if (nearest && gap(nearest) < REACH_PX) turn.press(nearest);
  });
}

/** @param {Turn} turn */
export function watchInput(turn) {
  document.addEventListener(
    "pointerdown",
    ({ pointerType }) => {
      turn.device = pointerType === "mouse" ? "mouse" : "touch";
    },
    { capture: true },
  );
  watchDoubleClicks(turn);
  watchKeys(turn);
  watchMouse(turn);
  watchNearMisses(turn);
}
