/** Where the reader is in the tree, and all that they can do there. */

import { complain } from "../lobby/frame/notices.js";
import { byId } from "../lobby/frame/page.js";
import { format, gettext } from "../lobby/i18n.js";
import { ask, setup } from "./setup.js";
import { isSame } from "./tree.js";

/**
 * @typedef {import("./tree.js").Frame} Frame
 * @typedef {import("./tree.js").Move} Move
 * @typedef {import("./tree.js").Step} Step
 */

/** Frames are fetched this far around a step, so that stepping seldom waits. */
const BEHIND = 7;
const AHEAD = 8;

/**
 * Sends `go` when the current step changes, `shown` once the table shows it, `edit` when the tree
 * has changed, and `due` when something that the reader did has left a draw to be picked.
 */
export class Session extends EventTarget {
  /** Whether the reader picks each draw, and not chance. */
  picksDraws = false;
  /** @type {Step | null} */
  #shown = null;
  #showing = 0;
  #fetching = Promise.resolve();

  /**
   * @param {import("../lobby/board/board.js").Board} board
   * @param {import("./tree.js").Tree} tree
   * @param {Step} current
   */
  constructor(board, tree, current) {
    super();
    this.board = board;
    this.tree = tree;
    this.current = current;
  }

  get names() {
    return this.board.setup.seats.map(({ name }) => name);
  }

  /** Whether the table shows the current step, and stands still. */
  get isSettled() {
    return this.#shown === this.current && byId("table").dataset.busy !== "true";
  }

  /** @type {(step: Step | null | undefined, how?: {animate?: boolean}) => Promise<void>} */
  async go(step, { animate = false } = {}) {
    if (!step?.parent || (step === this.current && this.#shown)) return;
    const isNext = animate && this.isSettled && step.parent === this.current;
    await this.#show(step, isNext ? step.frame : null);
  }

  /** Follows the move if the line has it already. Throws if it is refused. @param {Move} move */
  async play(move) {
    const from = this.current;
    const known = from.children.find(({ row }) => isSame(row.move, move));
    if (known && !this.picksDraws) return this.go(known, { animate: true });
    const frame = await this.frameAfter(from, move, [], !this.picksDraws);
    this.#requireRoom(from, frame);
    await this.#arrive(from, from.child(frame), frame);
  }

  /**
   * Gives a step these draws: in its place if it was waiting for one, else as a variation.
   * @type {(step: Step, draws: string[], byChance?: boolean) => Promise<void>}
   */
  async draw(step, draws, byChance = false) {
    const { parent, siblings } = step;
    if (!parent) return;
    const frame = await this.frameAfter(parent, step.row.move, draws, byChance);
    if (!siblings.includes(step)) return;
    if (!step.frame?.draw_due) {
      this.#requireRoom(parent, frame);
      return this.#arrive(step, parent.child(frame), null);
    }
    const [place, count] = [siblings.indexOf(step), siblings.length];
    const drawn = parent.child(frame);
    if (drawn === step) return;
    if (siblings.length > count) siblings.splice(place, 0, ...siblings.splice(-1));
    step.remove();
    const events = frame.row.events.slice(step.row.events.length);
    await this.#arrive(step, drawn, { ...frame, row: { ...frame.row, move: null, events } });
  }

  /** @type {(from: Step, move: Move | null, draws: string[], chance: boolean) => Promise<Frame>} */
  async frameAfter(from, move, draws, chance) {
    const tree = this.tree.packed(from.path);
    tree.nodes.push([tree.nodes.length - 1, move, draws]);
    return (await ask("frames", { tree, chance }))[0];
  }

  /** The only start cannot go. @param {Step} step */
  canRemove(step) {
    return step.number > 0 || step.siblings.length > 1;
  }

  /** With all that follows it. @param {Step} step */
  async remove(step) {
    if (!this.canRemove(step)) return;
    step.remove();
    this.#tell("edit");
    if (this.current.path.includes(step))
      await this.go(step.number ? step.parent : step.siblings[0]);
  }

  makeMainLine() {
    this.current.makeMainLine();
    this.#tell("edit");
  }

  /** @type {(parent: Step, frame: Frame) => void} */
  #requireRoom(parent, frame) {
    if (parent.knownChild(frame) || this.tree.root.descendants.length <= setup.mostMoves) return;
    const text = gettext("An analysis may have %(n)s moves. Delete a variation to make room.");
    throw new Error(format(text, { n: setup.mostMoves }));
  }

  /**
   * A reader who has gone elsewhere meanwhile stays there.
   * @type {(from: Step, step: Step, leading: Frame | null) => Promise<void>}
   */
  async #arrive(from, step, leading) {
    this.#tell("edit");
    if (this.current !== from) return;
    await this.#show(step, this.#shown === from ? leading : null);
    if (this.current === step && step.frame?.draw_due) this.#tell("due");
  }

  /**
   * @param {Step} step
   * @param {Frame | null} leading what to animate on the way there
   */
  async #show(step, leading) {
    const showing = ++this.#showing;
    const former = this.#shown;
    this.current = step;
    this.board.allow(false);
    delete byId("table").dataset.move;
    this.#tell("go");
    try {
      // One request at a time: a key that is held down asks only for where it has got to.
      const mine = this.#fetching.then(() =>
        showing === this.#showing ? this.#fetch(step) : undefined,
      );
      this.#fetching = mine.catch(() => {});
      await mine;
    } catch (error) {
      if (!former) throw error;
      if (showing !== this.#showing) return;
      complain(error);
      if (former.path.every((each) => each.siblings.includes(each))) await this.#show(former, null);
      return;
    }
    if (showing !== this.#showing || !step.frame) return;
    this.#shown = step;
    const rows = step.path.map(({ row }) => row);
    await (leading ? this.board.advance(leading) : this.board.show(step.frame, rows));
    if (showing !== this.#showing) return;
    this.board.allow();
    byId("table").dataset.move = `${step.number}`;
    this.#tell("shown");
  }

  /** @param {Step} step */
  async #fetch(step) {
    if (step.frame) return;
    const ahead = step.sequel.slice(0, AHEAD);
    const line = [...step.path, ...ahead];
    const count = Math.min(line.length, BEHIND + 1 + ahead.length);
    /** @type {Frame[]} */
    const frames = await ask("frames", { tree: this.tree.packed(line), count });
    line.slice(-count).forEach((each, index) => {
      each.frame = frames[index];
    });
  }

  /** @param {"go" | "shown" | "edit" | "due"} news */
  #tell(news) {
    this.dispatchEvent(new Event(news));
  }
}
