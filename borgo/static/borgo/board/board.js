/** The landscape on the screen: its layers, and a camera that follows the tiles. */

import { html, svg } from "../../lobby/dom.js";
import { gettext } from "../../lobby/i18n.js";
import { SIZE } from "../art/geometry.js";
import { iconButton } from "../controls.js";
import { boundsOf, Camera } from "./camera.js";
import { watchGestures } from "./gestures.js";
import { Ground } from "./ground.js";
import { deadMarks, fieldTags, fieldTints, figureMark, lastMoveMark } from "./marks.js";
import { regionShape } from "./shapes.js";

/**
 * @typedef {import("../position.js").Cell} Cell
 * @typedef {import("../position.js").Tile} Tile
 * @typedef {import("./camera.js").Shot} Shot
 */

const GLIDE_MS = 380;
const POINTING_MS = 3000;
const ZOOM_STEP = 1.45;
/** At this size the closest figure spots are a finger apart. */
const CLOSE_UP = 210;
/** Room beside a trial tile for its round buttons. */
const BESIDE = 64;

export class Board {
  camera = new Camera(() => this.#update());
  ground = new Ground(this.camera, () => this.#paintSoon());
  aids = svg("g", { class: "bg-aid" });
  lastMoves = svg("g", { class: "bg-last" });
  lights = svg("g");
  #pointed = svg("g", { class: "bg-pointed" });
  figures = svg("g", { class: "bg-figures" });
  tags = html("div", { class: "bg-aid", "aria-hidden": "true" });
  /** Lies between the tiles and the marks: a tile on its way down. */
  falling = html("div");
  /** Holds things at their place in the landscape, in the units of the art. */
  world = html(
    "div",
    { class: "bg-world" },
    this.falling,
    svg(
      "svg",
      { "aria-hidden": "true" },
      this.aids,
      this.lastMoves,
      this.lights,
      this.#pointed,
      this.figures,
    ),
    this.tags,
  );
  #pan = html("div", { class: "bg-pan" }, this.world);
  surface = html("div", { class: "bg-land" }, this.ground.canvas, this.#pan);
  /** @type {"overview" | "close-up" | "free"} free once the player has moved the camera */
  #mode = "overview";
  #frame = 0;
  #scale = 0;
  #followed = 0;
  #pointing = 0;
  #isOver = false;

  /** @param {import("../../lobby/contract.js").Shell} shell */
  constructor(shell) {
    this.shell = shell;
    const buttons = html(
      "div",
      { class: "bg-zoom" },
      iconButton("zoom-in", "plus", gettext("Zoom in"), () => this.zoom(1)),
      iconButton("zoom-out", "minus", gettext("Zoom out"), () => this.zoom(-1)),
      iconButton("fit", "target", gettext("Show the whole landscape"), () => this.showAll()),
    );
    this.element = html("div", { class: "bg-board" }, this.surface, buttons);
    watchGestures(this.surface, (from, to, factor) => {
      this.#mode = "free";
      this.camera.carry(from, to, factor);
    });
    new ResizeObserver(([{ contentRect }]) => this.#resize(contentRect)).observe(this.surface);
  }

  get tiles() {
    return this.ground.tiles;
  }

  /** @param {import("../position.js").Position} position */
  show(position) {
    const { tiles, figures, view } = position;
    this.#isOver = view.over;
    this.setTiles(tiles);
    this.figures.replaceChildren(...figures.map((figure) => figureMark(tiles, figure)));
    /** @type {(number | null)[]} */
    const last = view.last;
    this.lastMoves.replaceChildren(
      ...last.flatMap((tile, seat) => (tile === null ? [] : lastMoveMark(tiles[tile], seat))),
    );
    this.aids.replaceChildren(...fieldTints(position), ...deadMarks(position));
    this.tags.replaceChildren(...fieldTags(position));
    this.light([]);
    this.#pointed.replaceChildren();
    this.follow(tiles);
  }

  /** @param {Tile[]} tiles */
  setTiles(tiles) {
    this.ground.tiles = tiles;
    this.#paintSoon();
  }

  /**
   * Lights up areas, in place of those lit before.
   * @param {number[]} areas
   */
  light(areas) {
    this.lights.replaceChildren(areas.length ? regionShape(this.tiles, areas, "is-lit") : "");
  }

  /**
   * Brings a cell into view, and for a moment shades all but what is to be seen there.
   * @param {Cell} cell
   * @param {SVGElement} shade
   */
  pointTo(cell, shade) {
    this.reveal(cell);
    this.#pointed.replaceChildren(shade);
    shade.animate({ opacity: [0, 1] }, this.motion(GLIDE_MS));
    clearTimeout(this.#pointing);
    this.#pointing = setTimeout(() => shade.remove(), POINTING_MS);
  }

  /** Keeps all tiles in view, or the newest if the player has chosen a part. @param {Tile[]} tiles */
  follow(tiles) {
    const grown = tiles.length !== this.#followed;
    this.#followed = tiles.length;
    if (!grown) return;
    if (this.#mode === "free") this.reveal(tiles[tiles.length - 1]);
    else this.showAll(tiles);
  }

  /** @param {Cell[]} [cells] */
  showAll(cells = this.tiles) {
    this.#mode = "overview";
    if (cells.length && this.camera.width) this.#glide(this.camera.overview(cells, this.#isOver));
  }

  /** Zooms in on a cell, for fingers. @param {Cell} cell */
  closeUp({ x, y }) {
    const { width, height } = this.camera;
    this.#mode = "close-up";
    const size = Math.min(CLOSE_UP, width - 2 * BESIDE, height - 16);
    this.#glide({ x: x + 0.5, y: y + 0.5, size });
  }

  /** Pans no further than it takes to see a cell. @param {Cell} cell */
  reveal(cell) {
    if (this.#mode !== "overview") this.#glide(this.camera.including(cell, BESIDE));
  }

  /** @param {1 | -1} direction */
  zoom(direction) {
    this.#mode = "free";
    const { aim } = this.camera;
    this.#glide({ ...aim, size: aim.size * ZOOM_STEP ** direction });
  }

  /** The world's point under a point of the window, in tiles. @param {Cell} point */
  pointAt({ x, y }) {
    const { left, top } = this.surface.getBoundingClientRect();
    return this.camera.toWorld({ x: x - left, y: y - top });
  }

  /** @param {Cell} point of the window */
  cellAt(point) {
    const { x, y } = this.pointAt(point);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  /**
   * The box around some cells, in the window.
   * @param {Cell[]} cells
   * @param {number} spare tiles to add all round
   */
  rectOf(cells, spare) {
    const { x, y, width, height } = boundsOf(cells);
    const { left, top } = this.surface.getBoundingClientRect();
    const corner = this.camera.toScreen({ x: x - spare, y: y - spare });
    const [wide, high] = [width, height].map((tiles) => (tiles + 2 * spare) * this.camera.size);
    return new DOMRect(left + corner.x, top + corner.y, wide, high);
  }

  /** The time that a movement takes, which is none for those who want no motion. @param {number} ms */
  motion(ms) {
    return this.shell.reducedMotion() ? 0 : this.shell.scaled(ms);
  }

  /** @param {Shot} shot */
  #glide(shot) {
    this.camera.go(shot, this.motion(GLIDE_MS));
  }

  /** @param {DOMRectReadOnly} box */
  #resize({ width, height }) {
    const { camera, tiles } = this;
    if (!width || !height) return;
    Object.assign(camera, { width, height });
    this.element.classList.toggle("is-upright", width <= height);
    camera.go(
      this.#mode === "overview" && tiles.length ? camera.overview(tiles, this.#isOver) : camera.aim,
    );
    this.ground.paint();
  }

  #update() {
    const { x, y } = this.camera.toScreen({ x: 0, y: 0 });
    const scale = this.camera.size / SIZE;
    // Panning only slides a finished layer. Zooming draws its marks anew, so they stay sharp.
    this.#pan.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
    if (scale !== this.#scale) this.world.style.setProperty("--scale", `${scale}`);
    this.#scale = scale;
    // A glide's step runs inside a frame, and the tiles must not lag behind their marks.
    if (this.camera.gliding) this.ground.paint();
    else this.#paintSoon();
  }

  #paintSoon() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (!this.camera.gliding) this.ground.paint();
    });
  }
}
