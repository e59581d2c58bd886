/** The server's view, with its short rows given names. */

/**
 * @typedef {import("./art/layouts.js").AreaType} AreaType
 * @typedef {{x: number, y: number}} Cell
 * @typedef {Cell & {kind: string, rot: number}} Tile
 * @typedef {[area: number, seat: number]} Figure
 * @typedef {Cell & {borders: string, fits: number, dead: boolean}} FreeCell
 * @typedef {Record<string, any>} View
 *
 * @typedef {object} Region
 * @property {AreaType} type
 * @property {number[]} areas
 * @property {number} size the tiles that it lies on
 * @property {number} count what its sum counts: tiles, a villa and its neighbours, or borgos
 * @property {number} towers
 * @property {boolean} special it has a duomo or an osteria
 * @property {"open" | "finished" | "stuck"} state
 * @property {number[]} seats one for each figure
 * @property {number[]} leaders
 * @property {number} done its points if it is finished
 * @property {number} end its points in the final scoring
 *
 * @typedef {{count: number, towers: number, rate: number, points: number}} Sum
 * @typedef {Sum & {type: AreaType, seats: number[], areas: number[]}} Finish
 *
 * @typedef {object} Place one cell and turn in which the drawn tile fits
 * @property {number} x
 * @property {number} y
 * @property {number} rot
 * @property {number} gain the mover's points at once, with no figure
 * @property {number} best the most with any figure
 * @property {Map<number, number>} spots the gain for each area that may take a figure
 * @property {Finish[]} finishes
 *
 * @typedef {{kind: string, left: number, turns: number, cells: number, best: number,
 *   places: Place[]}} Drawn
 */

const AREAS_A_TILE = 8;

/** @type {(tile: number, area: number) => number} */
export const areaId = (tile, area) => tile * AREAS_A_TILE + area;

/** @type {(id: number) => {tile: number, area: number}} */
export const splitArea = (id) => ({ tile: Math.floor(id / AREAS_A_TILE), area: id % AREAS_A_TILE });

/** @type {(a: Cell | null, b: Cell | null) => boolean} */
export const sameCell = (a, b) => a !== null && b !== null && a.x === b.x && a.y === b.y;

/** @type {(row: any[]) => Region} */
function readRegion([type, areas, size, count, towers, special, code, seats, leaders, done, end]) {
  const state = /** @type {const} */ (["open", "finished", "stuck"])[code];
  return { type, areas, size, count, towers, special: !!special, state, seats, leaders, done, end };
}

/** @type {(row: any[]) => Place} */
function readPlace([x, y, rot, gain, best, spots, finishes]) {
  return { x, y, rot, gain, best, spots: new Map(spots), finishes };
}

export class Position {
  /** @param {View} view */
  constructor(view) {
    this.view = view;
    /** False while the table plays without aids. */
    this.hasAids = view.aids !== false;
    /** @type {Tile[]} */
    this.tiles = view.tiles.map((/** @type {any[]} */ [x, y, kind, rot]) => ({ x, y, kind, rot }));
    /** @type {Figure[]} */
    this.figures = view.figures;
    /** @type {Region[]} */
    this.regions = view.regions.map(readRegion);
    const dead = new Set(view.dead.map(String));
    /** @type {FreeCell[]} */
    this.freeCells = view.cells.map((/** @type {any[]} */ [x, y, borders, fits, isDead]) => ({
      x,
      y,
      borders,
      fits,
      dead: isDead ?? dead.has(`${x},${y}`),
    }));
    /** @type {Drawn | null} */
    this.drawn = view.drawn && { ...view.drawn, places: view.drawn.places.map(readPlace) };
  }

  /** Whether another view shows this same moment of the game. @param {View} view */
  shows({ tiles, over, drawn, aids }) {
    const same = tiles.length === this.tiles.length && over === this.view.over;
    return same && aids === this.view.aids && drawn?.kind === this.drawn?.kind;
  }

  /** The index of the tile on a cell, or -1. @param {Cell} cell */
  tileAt(cell) {
    return this.tiles.findIndex((tile) => sameCell(tile, cell));
  }

  /** @param {Cell} cell */
  freeCellAt(cell) {
    return this.freeCells.find((free) => sameCell(free, cell));
  }

  /** @param {number} area its id */
  regionOf(area) {
    return /** @type {Region} */ (this.regions.find(({ areas }) => areas.includes(area)));
  }
}
