/** Paints the laid tiles on one canvas, on whole pixels, so that no gap shows at any zoom. */

import { html } from "../../lobby/dom.js";
import { SEAM } from "../art/paint.js";
import { keepCloseUpsOf, spriteOf } from "./sprites.js";

/**
 * @typedef {import("../position.js").Tile} Tile
 * @typedef {import("./camera.js").Camera} Camera
 */

const SHARPENED_A_FRAME = 2;
const SMALLEST_DOTTED = 24;
const DOT = "rgb(255 243 201 / 16%)";
const CARDBOARD = "#a9814a";
const SHADOW = "rgb(10 18 10 / 30%)";

export class Ground {
  canvas = html("canvas", { class: "bg-ground", "aria-hidden": "true" });
  /** @type {Tile[]} */
  tiles = [];
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));

  /**
   * @param {Camera} camera
   * @param {() => void} paintAgain asks for another frame
   */
  constructor(camera, paintAgain) {
    this.camera = camera;
    this.paintAgain = paintAgain;
  }

  paint() {
    const { camera, canvas } = this;
    const pixel = (/** @type {number} */ length) => Math.round(length * devicePixelRatio);
    const [width, height] = [pixel(camera.width), pixel(camera.height)];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    this.#pen.clearRect(0, 0, width, height);

    const size = pixel(camera.size);
    const squares = [];
    for (const tile of this.tiles) {
      const [from, to] = [camera.toScreen(tile), camera.toScreen({ x: tile.x + 1, y: tile.y + 1 })];
      const [x, y, right, bottom] = [from.x, from.y, to.x, to.y].map(pixel);
      if (right > -size / 8 && bottom > -size / 8 && x < width && y < height) {
        squares.push({ tile, x, y, wide: right - x, high: bottom - y });
      }
    }
    keepCloseUpsOf(squares.map(({ tile }) => spriteOf(tile.kind, tile.rot)));
    this.#paintCorners(pixel);
    this.#paintEdges(squares, size);

    let budget = camera.gliding ? 0 : SHARPENED_A_FRAME;
    for (const { tile, x, y, wide, high } of squares) {
      const sprite = spriteOf(tile.kind, tile.rot);
      if (!sprite.image.complete) {
        sprite.loaded.then(this.paintAgain);
        continue;
      }
      let bitmap = sprite.sharp(size);
      if (!bitmap && sprite.latest && budget-- <= 0) {
        bitmap = sprite.latest;
        this.paintAgain();
      }
      this.#pen.drawImage(bitmap ?? sprite.rasterise(size), x, y, wide, high);
    }
    this.#paintSeams(squares, Math.max(1, pixel(Math.min(camera.size / 60, 1.5))));
  }

  /**
   * A faint edge on each tile, so that tiles can be counted. Its light half shows on roofs, and its
   * dark half on wheat.
   * @param {{x: number, y: number, wide: number, high: number}[]} squares
   * @param {number} line its width in pixels
   */
  #paintSeams(squares, line) {
    const pen = this.#pen;
    pen.fillStyle = SEAM.light;
    for (const { x, y, wide, high } of squares) {
      pen.fillRect(x, y, wide, line);
      pen.fillRect(x, y + line, line, high - line);
    }
    pen.fillStyle = SEAM.dark;
    for (const { x, y, wide, high } of squares) {
      pen.fillRect(x, y + high - line, wide, line);
      pen.fillRect(x + wide - line, y, line, high - line);
    }
  }

  /**
   * A dot at each corner of a cell, so that the empty table is seen to move too.
   * @param {(length: number) => number} pixel
   */
  #paintCorners(pixel) {
    const { camera } = this;
    if (camera.size < SMALLEST_DOTTED) return;
    const { x, y } = camera.toWorld({ x: 0, y: 0 });
    const first = camera.toScreen({ x: Math.floor(x), y: Math.floor(y) });
    const dot = pixel(camera.size > 90 ? 3 : 2);
    this.#pen.fillStyle = DOT;
    for (let left = first.x; left < camera.width; left += camera.size) {
      for (let top = first.y; top < camera.height; top += camera.size) {
        this.#pen.fillRect(pixel(left - 1), pixel(top - 1), dot, dot);
      }
    }
  }

  /**
   * The tiles' thickness and shadow, where no neighbour covers them.
   * @param {{tile: Tile, x: number, y: number, wide: number, high: number}[]} squares
   * @param {number} size
   */
  #paintEdges(squares, size) {
    const laid = new Set(this.tiles.map(({ x, y }) => `${x},${y}`));
    const thick = Math.ceil(size / 28);
    const pen = this.#pen;
    for (const { tile, x, y, wide, high } of squares) {
      pen.fillStyle = SHADOW;
      if (!laid.has(`${tile.x + 1},${tile.y}`)) pen.fillRect(x + wide, y + thick, thick, high);
      if (laid.has(`${tile.x},${tile.y + 1}`)) continue;
      pen.fillRect(x + thick, y + high + thick, wide, thick);
      pen.fillStyle = CARDBOARD;
      pen.fillRect(x, y + high, wide, thick);
    }
  }
}
