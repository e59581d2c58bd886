/** Points and lines on a tile, which is 100 units wide. x grows east and y south. */

/** @typedef {[number, number]} Point */

export const SIZE = 100;

/**
 * Samples joined cubic Béziers: a start, then two controls and an end for each.
 * @param {...number} numbers
 * @returns {Point[]}
 */
export function curve(...numbers) {
  const steps = 12;
  /** @type {Point[]} */
  const points = [[numbers[0], numbers[1]]];
  for (let start = 0; start + 7 < numbers.length; start += 6) {
    for (let step = 1; step <= steps; step++) {
      const t = step / steps;
      const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
      const along = (/** @type {number} */ axis) =>
        weights.reduce((sum, weight, i) => sum + weight * numbers[start + 2 * i + axis], 0);
      points.push([along(0), along(1)]);
    }
  }
  return points;
}

/**
 * Part of a circle, in degrees clockwise from east.
 * @type {(centre: Point, radius: number, from?: number, to?: number) => Point[]}
 */
export const arc = ([x, y], radius, from = 0, to = 360) =>
  Array.from({ length: 25 }, (_, step) => {
    const angle = ((from + ((to - from) * step) / 24) * Math.PI) / 180;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });

/**
 * A point after quarter turns of its tile, clockwise.
 * @type {(point: Point, quarters: number) => Point}
 */
export const turnPoint = ([x, y], quarters) =>
  quarters % 4 ? turnPoint([SIZE - y, x], quarters - 1) : [x, y];

/** @type {(line: Point[], quarters: number) => Point[]} */
export const turn = (line, quarters) => line.map((point) => turnPoint(point, quarters));

/** @type {(line: Point[]) => Point[]} */
export const back = (line) => [...line].reverse();

/** @type {(value: number) => boolean} */
const atRim = (value) => Math.abs(value) < 0.01 || Math.abs(value - SIZE) < 0.01;

/**
 * The line moved to its right-hand side, by a distance that may depend on how far along it is.
 * @param {Point[]} line
 * @param {number | ((along: number) => number)} by
 * @returns {Point[]}
 */
export function beside(line, by) {
  const last = line.length - 1;
  return line.map(([x, y], i) => {
    const [from, to] = [line[Math.max(i - 1, 0)], line[Math.min(i + 1, last)]];
    // A line that leaves by a side crosses it squarely, so that it meets its neighbour.
    const dx = atRim(y) && !atRim(x) ? 0 : to[0] - from[0];
    const dy = atRim(x) && !atRim(y) ? 0 : to[1] - from[1];
    const reach = (typeof by === "number" ? by : by(i / last)) / Math.hypot(dx, dy);
    return [x - dy * reach, y + dx * reach];
  });
}

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(point: Point, others: Point[]) => number} */
export const nearest = (point, others) =>
  others.reduce((least, other) => Math.min(least, distance(point, other)), Infinity);

/** @type {(point: Point) => number} */
export const toRim = ([x, y]) => Math.min(x, y, SIZE - x, SIZE - y);

/**
 * Whether the rings enclose the point. A ring inside another is a hole.
 * @param {Point} point
 * @param {Point[][]} rings
 */
export function inside([x, y], rings) {
  let within = false;
  for (const ring of rings) {
    ring.forEach(([ax, ay], i) => {
      const [bx, by] = ring[(i + 1) % ring.length];
      if (ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay)) within = !within;
    });
  }
  return within;
}

/**
 * The stretches of a ring that do not run along the tile's rim: its share of a region's outline.
 * @param {Point[]} ring
 */
export function innerBorders(ring) {
  const stretches = [[ring[0]]];
  ring.forEach((from, i) => {
    const to = ring[(i + 1) % ring.length];
    const alongRim = [0, 1].some(
      (axis) => atRim(from[axis]) && Math.abs(from[axis] - to[axis]) < 1,
    );
    if (alongRim) stretches.push([to]);
    else stretches[stretches.length - 1].push(to);
  });
  return stretches.filter((stretch) => stretch.length > 1);
}

/** @type {(value: number) => number} */
export const round = (value) => Math.round(value * 10) / 10;

/** @type {(line: Point[], dx?: number, dy?: number) => string} */
export const pathOf = (line, dx = 0, dy = 0) =>
  `M${line.map(([x, y]) => `${round(x + dx)} ${round(y + dy)}`).join(" ")}`;

/**
 * Numbers from 0 to 1 that depend on the name alone, so that a tile always looks the same.
 * @param {string} name
 */
export function scatter(name) {
  const modulus = 2147483647;
  let state = [...name].reduce((sum, letter) => (sum * 7919 + letter.charCodeAt(0)) % modulus, 17);
  return () => {
    state = (state * 48271) % modulus;
    return (state % 1009) / 1009;
  };
}
