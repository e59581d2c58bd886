/** Opens the info window for what the player points at, holds, or walks to with the arrow keys. */

import { html } from "../../lobby/dom.js";
import { gettext } from "../../lobby/i18n.js";
import { inspect } from "../../lobby/inspect.js";
import { SIZE } from "../art/geometry.js";
import { areaAt, layoutOf, ROAD_WIDTH } from "../art/layouts.js";
import { boundsOf } from "../board/camera.js";
import { pinned } from "../board/shapes.js";
import { areaId, sameCell, splitArea } from "../position.js";
import { cellName } from "../words/terms.js";
import { freeCellWords, tileWords } from "../words/tiles.js";
import { drawnCard, freeCellCard, regionCard, spoken } from "./cards.js";

/**
 * @typedef {import("../position.js").Cell} Cell
 * @typedef {import("../position.js").Position} Position
 * @typedef {import("../../lobby/inspect.js").Subject} Subject
 */

const ROAD_REACH_PX = { mouse: 3, finger: 9 };

/** @type {Record<string, Cell>} */
const STEPS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export class Inspector {
  /** @type {Position | null} null while a move is being shown */
  #position = null;
  /** @type {string[]} */
  #names = [];
  /** @type {unknown} the region that is lit */
  #lit = null;
  #cursor = { x: 0, y: 0, area: -1 };

  /** @param {import("../turn/turn.js").Turn} turn */
  constructor(turn) {
    this.turn = turn;
    this.board = turn.board;
    const { surface, world } = turn.board;
    this.windows = [
      inspect(surface, (target, point) => this.#find(target, point)),
      inspect(turn.dock.hand, () => this.#drawn(turn.dock.hand)),
    ];
    surface.addEventListener(
      "pointerleave",
      ({ pointerType }) => pointerType === "mouse" && this.#unlight(),
    );
    surface.addEventListener("wheel", () => this.#unlight(), { passive: true });
    document.addEventListener("pointerdown", () => this.#unlight());
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.#unlight());
    this.walker = html("div", {
      class: "bg-walker",
      role: "application",
      tabindex: 0,
      "aria-label": gettext(
        "Landscape. The arrow keys go from tile to tile, and Enter from region to region.",
      ),
      style: pinned(this.#cursor),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#walk(event),
      onfocus: () => this.board.reveal(this.#cursor),
      onblur: () => this.#close(),
    });
    world.prepend(this.walker);
  }

  /**
   * @param {Position | null} position
   * @param {string[]} names
   */
  show(position, names) {
    if (position !== this.#position) this.#close();
    this.#position = position;
    this.#names = names;
  }

  #close() {
    for (const window of this.windows) window.hide();
    this.turn.shell.info.hide();
    this.#cursor.area = -1;
    this.#unlight();
  }

  #unlight() {
    if (this.#lit) this.board.light([]);
    this.#lit = null;
  }

  /** @type {(face: Element) => Subject | null} */
  #drawn(face) {
    const { draft } = this.turn;
    const near = face.getBoundingClientRect();
    return draft && { key: draft, near, content: () => drawnCard(draft.drawn, draft.rot) };
  }

  /** @type {(target: Element, point: Cell) => Subject | null} */
  #find(target, point) {
    const { board, turn } = this;
    if (turn.device === "touch" && target.closest(".bg-face")) return this.#drawn(target);
    const position = this.#position;
    const cell = board.cellAt(point);
    const busy =
      target === this.walker ||
      target.closest(".bg-trial") ||
      sameCell(cell, turn.draft?.place ?? null);
    /** @type {Subject | null} */
    let subject = null;
    if (position && !busy) {
      const index = position.tileAt(cell);
      const free = position.freeCellAt(cell);
      if (index >= 0) {
        const { kind, rot } = position.tiles[index];
        const { x, y } = board.pointAt(point);
        const pixels = turn.device === "touch" ? ROAD_REACH_PX.finger : ROAD_REACH_PX.mouse;
        const reach = Math.min((pixels * SIZE) / board.camera.size, ROAD_WIDTH);
        const area = areaAt(layoutOf(kind, rot), [(x - cell.x) * SIZE, (y - cell.y) * SIZE], reach);
        subject = this.#region(position, areaId(index, area), cell);
      } else if (free) {
        // While the mouse tries frames, the window must not hide the neighbours that decide.
        const choosing = turn.device === "mouse" && turn.open?.placeFor(cell);
        const near = choosing ? turn.dock.hand.getBoundingClientRect() : board.rectOf([cell], 0.45);
        subject = { key: free, near, content: () => freeCellCard(free) };
      }
    }
    if (subject?.key !== this.#lit) this.#unlight();
    return subject;
  }

  /**
   * @param {Position} position
   * @param {number} area
   * @param {Cell} cell
   */
  #region(position, area, cell) {
    const region = position.regionOf(area);
    const content = () => {
      this.#lit = region;
      this.board.light(region.areas);
      return regionCard(position, region, this.#names);
    };
    // A field may span the whole landscape. Any other region stays in view beside its window.
    const cells = region.areas.map((id) => position.tiles[splitArea(id).tile]);
    const near = this.board.rectOf(region.type === "field" ? [cell] : cells, 0.1);
    return { key: region, near, content };
  }

  /** @param {KeyboardEvent} event */
  #walk(event) {
    const position = this.#position;
    const step = STEPS[event.key];
    if (event.key === "Escape") this.#close();
    if (!position || !(step || event.key === "Enter")) return;
    // The replay page steps through moves with the same keys.
    event.stopPropagation();
    event.preventDefault();
    this.turn.shell.announce(step ? this.#step(position, step) : this.#nextRegion(position));
  }

  /** @type {(position: Position, step: Cell) => string} */
  #step(position, step) {
    const { x, y, width, height } = boundsOf([...position.tiles, ...position.freeCells]);
    const cell = { x: this.#cursor.x + step.x, y: this.#cursor.y + step.y };
    this.#close();
    if (cell.x >= x && cell.x < x + width && cell.y >= y && cell.y < y + height)
      Object.assign(this.#cursor, cell);
    const cursor = this.#cursor;
    Object.assign(this.walker.style, pinned(cursor));
    this.board.reveal(cursor);
    const tile = position.tiles[position.tileAt(cursor)];
    const free = position.freeCellAt(cursor);
    if (free) this.turn.shell.info.show(freeCellCard(free), this.board.rectOf([cursor], 0.2));
    const what = tile ? tileWords(tile.kind, tile.rot) : free && freeCellWords(free);
    return [cellName(cursor), what].filter(Boolean).join(": ");
  }

  /** @param {Position} position */
  #nextRegion(position) {
    const cursor = this.#cursor;
    const index = position.tileAt(cursor);
    if (index < 0) return cellName(cursor);
    cursor.area = (cursor.area + 1) % layoutOf(position.tiles[index].kind, 0).areas.length;
    const { near, content } = this.#region(position, areaId(index, cursor.area), cursor);
    const card = content();
    this.turn.shell.info.show(card, near);
    return spoken(card);
  }
}
