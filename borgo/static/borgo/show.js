/** Shows a move's events one after another, in the times that the rules give them. */

import { html } from "../lobby/dom.js";
import { gettext } from "../lobby/i18n.js";
import { seatMark } from "../lobby/shapes.js";
import { boundsOf } from "./board/camera.js";
import { figureMark, lastMoveMark } from "./board/marks.js";
import { figureIcon, pinned, regionShape, spotlight } from "./board/shapes.js";
import { spriteOf, tileImage } from "./board/sprites.js";
import { seatStats } from "./panels/scores.js";
import { areaId, sameCell, splitArea } from "./position.js";
import { FIGURE, FLOURISH, HARVEST, RUMBLE, SCORED, TILE } from "./sounds.js";
import { describe, laidWhere, scoredTitle } from "./words/log.js";
import { signed, sumWords } from "./words/terms.js";

/**
 * @typedef {import("../lobby/contract.js").GameEvent} GameEvent
 * @typedef {import("./position.js").View} View
 */

/** Events that release 0.1.0 stored carry no time of their own. */
const STORED_MS = 900;
/** The part of a `laid` event with a figure in which the figure is set. */
const FIGURE_SHARE = 0.3;

export class Show {
  #skipped = false;
  /** @type {Promise<void>} */
  #skip;

  /**
   * @param {import("./turn/turn.js").Turn} turn
   * @param {View} before
   * @param {import("./position.js").Position} after
   * @param {import("../lobby/contract.js").Context} context
   */
  constructor(turn, before, after, context) {
    this.after = after;
    this.board = turn.board;
    this.shell = turn.shell;
    this.dock = turn.dock;
    this.context = context;
    this.trialMove = turn.draft?.move ?? null;
    /** The seats' numbers, as far as they have been shown. @type {View} */
    this.tally = { ...before, free: [...before.free] };
    this.#skip = new Promise((resolve) => {
      this.dock.onSkip = () => {
        this.#skipped = true;
        resolve();
      };
    });
  }

  /** @param {GameEvent[]} events */
  async play(events) {
    /** @type {Record<string, (event: GameEvent) => Promise<void>>} */
    const scenes = {
      laid: this.#laid,
      scored: this.#scored,
      discarded: this.#discarded,
      drawn: this.#drawn,
      harvest: this.#harvest,
      ended: ({ ms }) => this.#wait(ms),
    };
    try {
      for (const event of events) {
        if (this.#skipped) break;
        this.shell.log(event);
        const line = describe(event, this.context);
        if (line && !event.final) this.dock.showTask({ headline: line.text });
        await scenes[event.type]?.call(this, { ms: STORED_MS, ...event });
      }
    } finally {
      this.dock.skip.hidden = true;
      this.board.element.classList.remove("is-harvest");
    }
  }

  /** @param {number} ms */
  #wait(ms) {
    return Promise.race([this.shell.wait(ms), this.#skip]);
  }

  /** @type {(element: Element, keyframes: PropertyIndexedKeyframes, ms: number) => Animation} */
  #move(element, keyframes, ms) {
    return element.animate(keyframes, { duration: this.board.motion(ms), easing: "ease-out" });
  }

  /** @param {GameEvent} event */
  async #laid(event) {
    const { board, shell } = this;
    const { x, y, kind, rot, seat, figure } = event;
    const tile = { x, y, kind, rot };
    const figureMs = figure === null ? 0 : event.ms * FIGURE_SHARE;
    const tileMs = event.ms - figureMs;
    const tiles = [...board.tiles.slice(0, event.tile), tile];
    const falling = html("div", { class: "bg-falling", style: pinned(tile) }, tileImage(kind, rot));
    const figures = figure === null ? [] : [figureMark(tiles, [areaId(event.tile, figure), seat])];
    // The player's own trial tile already lies where it will stay, unless their time ran out.
    const { trialMove: trial } = this;
    const tried = sameCell(trial, tile) && trial?.rot === rot && trial?.figure === figure;
    board.falling.append(falling);
    board.follow(tiles);
    if (tried) board.figures.append(...figures);
    else {
      shell.announce(laidWhere(event));
      this.#move(
        falling,
        { scale: [1.7, 1], opacity: [0, 1, 1], rotate: ["-8deg", "0deg"] },
        tileMs / 2,
      );
    }
    await this.#wait(tried ? 0 : tileMs / 2);
    shell.sound(TILE);
    board.setTiles(tiles);
    board.lastMoves.querySelector(`[data-seat="${seat}"]`)?.remove();
    board.lastMoves.append(lastMoveMark(tile, seat));
    await this.#wait(tileMs / 2);
    spriteOf(kind, rot).loaded.then(() => requestAnimationFrame(() => falling.remove()));
    if (figure === null) return;
    this.tally.free[seat] -= 1;
    this.#showTally();
    if (tried) return;
    board.figures.append(...figures);
    shell.sound(FIGURE);
    this.#move(
      figures[0].children[0],
      { translate: ["0 -40px", "0 0"], opacity: [0, 1, 1] },
      figureMs,
    );
    await this.#wait(figureMs);
  }

  /** @param {GameEvent} event */
  async #scored(event) {
    const { board, shell } = this;
    const { region, areas, seats, final, big, ms } = event;
    const sum = sumWords(region, /** @type {any} */ (event));
    const borgos = (event.borgos ?? []).flatMap(
      (/** @type {number} */ id) => this.after.regionOf(id).areas,
    );
    board.reveal(board.tiles[splitArea(event.figures[0][0]).tile]);
    board.lights.replaceChildren(
      final ? spotlight(board.tiles, [...areas, ...borgos]) : "",
      regionShape(board.tiles, areas, "is-scored", seats.length > 1 ? undefined : seats[0]),
      regionShape(board.tiles, borgos, "is-lit"),
    );
    const points = html(
      "b",
      {},
      /** @type {number[]} */ (seats).map(seatMark),
      signed(event.points),
    );
    const banner = html(
      "div",
      { class: "bg-banner", "aria-hidden": "true" },
      points,
      html("span", {}, sum),
    );
    board.element.append(banner);
    this.#standBeside(banner, areas);
    this.#move(banner, { scale: [0.5, 1.08, 1], opacity: [0, 1, 1] }, 220);
    if (final)
      this.dock.showTask({
        headline: gettext("Final scoring"),
        detail: `${scoredTitle(event)}: ${sum} = ${event.points}`,
      });
    shell.sound(big ? [...SCORED.borgo, ...FLOURISH] : SCORED[region]);
    this.tally.scores = event.scores;
    this.#showTally(seats);
    await this.#wait(ms * 0.65);
    if (!final) for (const figure of event.figures) this.#sendHome(figure, ms * 0.35);
    await this.#wait(ms * 0.35);
    this.#showTally();
    banner.remove();
    board.light([]);
  }

  /**
   * Puts a banner above a region, or below it for want of room, and inside the board.
   * @param {HTMLElement} banner
   * @param {number[]} areas
   */
  #standBeside(banner, areas) {
    const { camera, tiles } = this.board;
    const { aim, width, height } = camera;
    const box = boundsOf(areas.map((id) => tiles[splitArea(id).tile]));
    const x = (box.x + box.width / 2 - aim.x) * aim.size + (width - banner.offsetWidth) / 2;
    const top = (box.y - aim.y) * aim.size + height / 2;
    const y = top > banner.offsetHeight ? top - banner.offsetHeight : top + box.height * aim.size;
    banner.style.left = `${Math.max(4, Math.min(x, width - banner.offsetWidth - 4))}px`;
    banner.style.top = `${Math.max(4, Math.min(y, height - banner.offsetHeight - 4))}px`;
  }

  /**
   * @param {import("./position.js").Figure} figure
   * @param {number} ms
   */
  #sendHome([area, seat], ms) {
    const mark = this.board.figures.querySelector(`[data-area="${area}"]`);
    const from = mark?.getBoundingClientRect();
    const to = this.shell.seatElement(seat)?.querySelector(".bg-free")?.getBoundingClientRect();
    mark?.remove();
    this.tally.free[seat] += 1;
    if (!from || !to || !this.board.motion(ms)) return;
    const flyer = html("div", { class: "bg-flyer" }, figureIcon(seat));
    document.body.append(flyer);
    const translate = [from, to].map(({ x, y }) => `${x}px ${y}px`);
    this.#move(flyer, { translate, scale: [1, 0.6] }, ms).onfinish = () => flyer.remove();
  }

  /** @param {number[]} [scorers] whose score leaps */
  #showTally(scorers = []) {
    this.context.names.forEach((_, seat) => {
      const stats = seatStats(this.tally, seat);
      this.shell.seatElement(seat)?.querySelector(".bg-stats")?.replaceWith(stats);
      if (scorers.includes(seat)) this.#move(stats.children[0], { scale: [1, 1.4, 1] }, 450);
    });
  }

  /** @param {GameEvent} event */
  async #discarded({ kind, ms }) {
    const { dock } = this;
    dock.showHand(kind, 0);
    this.shell.sound(RUMBLE);
    const tumble = {
      rotate: ["0deg", "-9deg", "9deg", "-6deg", "0deg", "50deg"],
      opacity: [1, 1, 1, 1, 1, 0],
    };
    this.#move(dock.hand.children[0], tumble, ms);
    await this.#wait(ms);
    dock.showHand(undefined, 0);
  }

  /** @param {GameEvent} event */
  async #drawn({ kind, ms }) {
    const { dock } = this;
    dock.showHand(kind, 0);
    this.#move(dock.hand.children[0], { scale: ["0 1", "1 1"] }, ms);
    await this.#wait(ms);
  }

  /** @param {GameEvent} event */
  async #harvest({ ms }) {
    const { board, dock } = this;
    const banner = html(
      "div",
      { class: "bg-harvest", "aria-hidden": "true" },
      gettext("Harvest time"),
    );
    board.showAll();
    board.element.classList.add("is-harvest");
    board.element.append(banner);
    this.tally.over = true;
    this.#showTally();
    dock.element.classList.add("is-over");
    dock.skip.hidden = false;
    if (document.activeElement === dock.lay) dock.skip.focus();
    this.shell.sound(HARVEST);
    this.#move(banner, { opacity: [0, 1], scale: [0.8, 1] }, 300);
    await this.#wait(ms);
    banner.remove();
  }
}
