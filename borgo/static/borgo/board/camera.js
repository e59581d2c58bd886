/** Which part of the endless landscape is on the screen. Lengths in the world are in tiles. */

/**
 * @typedef {import("../position.js").Cell} Cell
 * @typedef {{x: number, y: number, size: number}} Shot the world's point in the middle of the
 *   screen, and the pixels of one tile
 */

const [SMALLEST, LARGEST, LARGEST_FIT] = [8, 320, 150];
/** The strip that the zoom buttons take. */
const BUTTONS = 52;
/** Room for the points above a trial tile in the top row. */
const BADGE = 24;
/** From this width on, room is kept for a trial tile's round buttons too. Phones zoom in instead. */
const WIDE = 700;

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @param {Cell[]} cells */
export function boundsOf(cells) {
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) + 1 - x, height: Math.max(...ys) + 1 - y };
}

export class Camera {
  x = 0.5;
  y = 0.5;
  size = LARGEST_FIT;
  width = 0;
  height = 0;
  /** @type {Shot | null} where a glide is going */
  #goal = null;
  #frame = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  get gliding() {
    return this.#goal !== null;
  }

  /** @returns {Shot} where the camera is, or is about to be */
  get aim() {
    return this.#goal ?? { x: this.x, y: this.y, size: this.size };
  }

  /** @type {(point: Cell) => Cell} */
  toScreen({ x, y }) {
    return {
      x: (x - this.x) * this.size + this.width / 2,
      y: (y - this.y) * this.size + this.height / 2,
    };
  }

  /** @type {(point: Cell) => Cell} */
  toWorld({ x, y }) {
    return {
      x: (x - this.width / 2) / this.size + this.x,
      y: (y - this.height / 2) / this.size + this.y,
    };
  }

  /**
   * @param {Shot} shot
   * @param {number} [ms] 0 cuts
   */
  go(shot, ms = 0) {
    cancelAnimationFrame(this.#frame);
    const from = { x: this.x, y: this.y, size: this.size };
    const goal = { ...shot, size: clamp(shot.size, SMALLEST, LARGEST) };
    const still = from.x === goal.x && from.y === goal.y && from.size === goal.size;
    const started = performance.now();
    const step = () => {
      const done = ms && !still ? Math.min((performance.now() - started) / ms, 1) : 1;
      const eased = 1 - (1 - done) ** 3;
      const between = (/** @type {number} */ a, /** @type {number} */ b) =>
        b + (a - b) * (1 - eased);
      this.x = between(from.x, goal.x);
      this.y = between(from.y, goal.y);
      // The width of the view changes evenly, so that every point moves on a straight line.
      this.size = done < 1 ? 1 / between(1 / from.size, 1 / goal.size) : goal.size;
      this.#goal = done < 1 ? goal : null;
      if (this.#goal) this.#frame = requestAnimationFrame(step);
      this.onChange();
    };
    step();
  }

  /**
   * The shot that shows these cells, and a free cell all round while tiles can still be laid.
   * @param {Cell[]} cells
   * @param {boolean} [isOver]
   */
  overview(cells, isOver = false) {
    const spare = isOver ? 0.6 : 2;
    const bounds = boundsOf(cells);
    const [right, below] = this.width > this.height ? [BUTTONS, 0] : [0, BUTTONS];
    const [beside, above] = this.width < WIDE || isOver ? [0, 0] : [2 * BUTTONS, BADGE];
    const size = Math.min(
      (this.width - right - beside - 8) / (bounds.width + spare),
      (this.height - below - above - 8) / (bounds.height + spare),
      LARGEST_FIT,
    );
    return {
      x: bounds.x + bounds.width / 2 + right / 2 / size,
      y: bounds.y + bounds.height / 2 + (below - above) / 2 / size,
      size,
    };
  }

  /**
   * The nearest shot that has the cell on the screen.
   * @param {Cell} cell
   * @param {number} margin pixels to spare around it
   * @returns {Shot}
   */
  including(cell, margin) {
    const { x, y, size } = this.aim;
    const slack = (/** @type {number} */ side) => Math.max((side / 2 - margin) / size - 0.5, 0);
    return {
      x: clamp(x, cell.x + 0.5 - slack(this.width), cell.x + 0.5 + slack(this.width)),
      y: clamp(y, cell.y + 0.5 - slack(this.height), cell.y + 0.5 + slack(this.height)),
      size,
    };
  }

  /**
   * Moves the world's point under `from` to `to`, and zooms around it.
   * @param {Cell} from on the screen
   * @param {Cell} to
   * @param {number} factor
   */
  carry(from, to, factor) {
    const held = this.toWorld(from);
    const size = clamp(this.size * factor, SMALLEST, LARGEST);
    const x = held.x - (to.x - this.width / 2) / size;
    this.go({ x, y: held.y - (to.y - this.height / 2) / size, size });
  }
}
