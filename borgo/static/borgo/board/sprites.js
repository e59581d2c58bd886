/** The tile art as images, each drawn once and kept. */

import { html } from "../../lobby/dom.js";
import { SIZE } from "../art/geometry.js";
import { picture, tileArt } from "../art/tile.js";

const BITMAP_SIZES = [48, 96, 192, 384, 768];
const LARGEST_KEPT = 192;

class Sprite {
  /** @type {Map<number, HTMLCanvasElement>} */
  #bitmaps = new Map();

  /**
   * @param {string} kind
   * @param {number} rot
   */
  constructor(kind, rot) {
    this.url = `data:image/svg+xml,${encodeURIComponent(picture(SIZE, SIZE, tileArt(kind, rot)))}`;
    this.image = html("img", { src: this.url });
    this.loaded = new Promise((resolve) => this.image.addEventListener("load", resolve));
  }

  /** The bitmap made last, of whatever size. */
  get latest() {
    return [...this.#bitmaps.values()].at(-1);
  }

  /** A bitmap that is sharp at this many pixels, if one is made. @param {number} pixels */
  sharp(pixels) {
    return this.#bitmaps.get(sizeFor(pixels));
  }

  /** @param {number} pixels */
  rasterise(pixels) {
    const size = sizeFor(pixels);
    const canvas = html("canvas", { width: size, height: size });
    canvas.getContext("2d", { alpha: false })?.drawImage(this.image, 0, 0, size, size);
    this.#bitmaps.set(size, canvas);
    return canvas;
  }

  dropCloseUps() {
    for (const size of this.#bitmaps.keys()) if (size > LARGEST_KEPT) this.#bitmaps.delete(size);
  }
}

/** @param {number} pixels */
const sizeFor = (pixels) =>
  BITMAP_SIZES.find((size) => size >= pixels) ?? Math.max(...BITMAP_SIZES);

/** @type {Map<string, Sprite>} */
const sprites = new Map();

/**
 * @param {string} kind
 * @param {number} rot
 */
export function spriteOf(kind, rot) {
  const sprite = sprites.get(kind + rot) ?? new Sprite(kind, rot);
  sprites.set(kind + rot, sprite);
  return sprite;
}

/**
 * Close-ups of a whole landscape would take more memory than a phone has.
 * @param {Sprite[]} shown
 */
export function keepCloseUpsOf(shown) {
  const kept = new Set(shown);
  for (const sprite of sprites.values()) if (!kept.has(sprite)) sprite.dropCloseUps();
}

/**
 * @param {string} kind
 * @param {number} rot
 * @param {string} [alt] left out where words beside it say the same
 */
export const tileImage = (kind, rot, alt = "") =>
  html("img", { class: "bg-tile", src: spriteOf(kind, rot).url, alt, draggable: "false" });
