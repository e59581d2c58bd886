/** The move that the player is trying out. It chooses only among the places that the view lists. */

import { sameCell } from "../position.js";

/**
 * @typedef {import("../position.js").Cell} Cell
 * @typedef {import("../position.js").Place} Place
 */

export class Draft {
  /** How the tile in the hand is turned. */
  rot = 0;
  /** @type {Place | null} where the trial tile lies */
  place = null;
  /** @type {number | null} */
  figure = null;
  /** Why the computer would play this; empty once the player changes it. */
  reason = "";
  /** What to call the move that has this reason, if it is not advice. */
  label = "";

  /** @param {import("../position.js").Drawn} drawn */
  constructor(drawn) {
    this.drawn = drawn;
    /** Every cell where the tile fits, in reading order. */
    this.cells = drawn.places
      .filter((place, index) => drawn.places.findIndex((at) => sameCell(at, place)) === index)
      .map(({ x, y }) => ({ x, y }))
      .sort((a, b) => a.y - b.y || a.x - b.x);
  }

  /** @param {Cell | null} cell */
  placesAt(cell) {
    return this.drawn.places.filter((place) => sameCell(place, cell));
  }

  /** How the tile would lie there: as it is turned, or else in the turn that scores most. @param {Cell} cell */
  placeFor(cell) {
    const places = this.placesAt(cell);
    const best = this.bestAt(cell);
    return places.find(({ rot }) => rot === this.rot) ?? places.find((at) => at.best === best);
  }

  /** @param {Cell} cell */
  bestAt(cell) {
    return Math.max(...this.placesAt(cell).map(({ best }) => best));
  }

  /** @param {Cell} cell */
  put(cell) {
    this.figure = null;
    this.#settle(this.placeFor(cell) ?? null);
  }

  pickUp() {
    this.#settle(null);
  }

  /**
   * Turns to the next way in which the tile fits where it lies or is held.
   * @param {1 | -1} direction
   * @param {Cell | null} pointedAt
   */
  turn(direction, pointedAt) {
    const { turns } = this.drawn;
    const cell = this.place ?? pointedAt;
    const fitting = this.placesAt(cell).map(({ rot }) => rot);
    if (cell) this.rot = this.placeFor(cell)?.rot ?? this.rot;
    do this.rot = (this.rot + direction + turns) % turns;
    while (fitting.length && !fitting.includes(this.rot));
    if (this.place && this.place.rot !== this.rot) this.#settle(this.placeFor(this.place) ?? null);
  }

  get canTurn() {
    return (this.place ? this.placesAt(this.place).length : this.drawn.turns) > 1;
  }

  /** Sets the figure, or takes it off if it stands there. @param {number} area */
  toggleFigure(area) {
    this.figure = this.figure === area ? null : area;
    this.reason = "";
  }

  /**
   * @param {import("../../lobby/contract.js").Move} move
   * @param {string} reason
   */
  adopt({ x, y, rot, figure }, reason, label = "") {
    this.rot = rot % this.drawn.turns;
    this.figure = figure;
    this.#settle(this.placeFor({ x, y }) ?? null);
    this.reason = reason;
    this.label = label;
  }

  /** The mover's points at once. */
  get gain() {
    return (this.figure === null ? this.place?.gain : this.place?.spots.get(this.figure)) ?? 0;
  }

  get move() {
    return this.place && { x: this.place.x, y: this.place.y, rot: this.rot, figure: this.figure };
  }

  /** @param {Place | null} place */
  #settle(place) {
    this.place = place;
    this.rot = place?.rot ?? this.rot;
    this.reason = "";
    if (this.figure !== null && !place?.spots.has(this.figure)) this.figure = null;
  }
}
