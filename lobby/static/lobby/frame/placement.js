/** Finds the place on the screen where a floating box hides least. Pure geometry, in pixels. */

/**
 * @typedef {{width: number, height: number}} Size
 * @typedef {Size & {x: number, y: number}} Box
 *
 * @typedef {object} Scene
 * @property {Box} screen the floating box stays inside it
 * @property {Box} near what it explains, and stands beside
 * @property {Box[]} needed must stay in view
 * @property {Box[]} useful stay in view where that takes no long detour
 */

const GAP = 8;
/** To leave one useful thing in view, the box goes this much further from what it explains. */
const DETOUR = 120;
/** Above is the best side, since a finger hides what is below it. */
const NOT_ABOVE = 20;

/** @type {(a: Box, b: Box) => {x: number, y: number}} negative on an axis where they overlap */
const gaps = (a, b) => ({
  x: Math.max(a.x - b.x - b.width, b.x - a.x - a.width),
  y: Math.max(a.y - b.y - b.height, b.y - a.y - a.height),
});

/** @type {(a: Box, b: Box) => boolean} */
export function overlaps(a, b) {
  const { x, y } = gaps(a, b);
  return x < 0 && y < 0;
}

/** @type {(box: Box, near: Box) => number} */
function distance(box, near) {
  const { x, y } = gaps(box, near);
  const offCentre = Math.hypot(
    box.x + box.width / 2 - near.x - near.width / 2,
    box.y + box.height / 2 - near.y - near.height / 2,
  );
  const above = box.y + box.height <= near.y;
  const apart = Math.hypot(Math.max(x, 0), Math.max(y, 0));
  return apart + offCentre / 20 + (above ? 0 : NOT_ABOVE);
}

/**
 * The positions on one axis that are worth trying: centred on `near`, or next to some box.
 * @type {(size: Size, scene: Scene, axis: "x" | "y") => number[]}
 */
function positions(size, { screen, near, needed, useful }, axis) {
  const side = axis === "x" ? "width" : "height";
  const [first, last] = [screen[axis], screen[axis] + screen[side] - size[side]];
  const beside = [near, ...needed, ...useful].flatMap((box) => [
    box[axis] - size[side] - GAP,
    box[axis] + box[side] + GAP,
  ]);
  const all = [near[axis] + (near[side] - size[side]) / 2, first, last, ...beside];
  return [...new Set(all.map((at) => Math.round(Math.max(first, Math.min(at, last)))))];
}

/**
 * The best place for a box of this size, or null if every place hides something needed.
 * @type {(size: Size, scene: Scene) => Box | null}
 */
export function freePlace({ width, height }, scene) {
  const { screen, near, needed, useful } = scene;
  if (width > screen.width || height > screen.height) return null;
  const rows = positions({ width, height }, scene, "y");
  let [best, lowest] = [/** @type {Box | null} */ (null), Number.POSITIVE_INFINITY];
  for (const x of positions({ width, height }, scene, "x")) {
    for (const y of rows) {
      const box = { x, y, width, height };
      if (needed.some((other) => overlaps(box, other))) continue;
      const hidden = useful.filter((other) => overlaps(box, other)).length;
      const onSubject = overlaps(box, near) ? Math.max(screen.width, screen.height) : 0;
      const cost = distance(box, near) + hidden * DETOUR + onSubject;
      if (cost < lowest) [best, lowest] = [box, cost];
    }
  }
  return best;
}
