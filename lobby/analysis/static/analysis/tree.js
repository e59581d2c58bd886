/** The tree of variations. It knows no rule: the server says what each step leads to. */

/**
 * @typedef {import("../lobby/contract.js").Move} Move
 * @typedef {import("../lobby/contract.js").Row} Row
 * @typedef {[parent: number, move: Move | null, draws: string[]]} PackedStep
 * @typedef {{options: object, nodes: PackedStep[], names?: string[]}} Packed as in `trees.py`
 * @typedef {import("../lobby/board/board.js").Frame & {draws: string[],
 *   pile?: [item: string, count: number][], ranks?: number[]}} Frame
 */

/** @type {(a: any, b: any) => boolean} */
export function isSame(a, b) {
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return a === b;
  return Object.keys({ ...a, ...b }).every((key) => isSame(a[key] ?? null, b[key] ?? null));
}

/** A move with the draws after it. The first child goes on with the line; the others vary it. */
export class Step {
  /** @type {Step[]} */
  children = [];
  /** @type {Frame | null} once it has been fetched */
  frame = null;
  /** How many moves lead here. */
  number = -1;

  /**
   * @param {Step | null} parent null for the root, which stands before every start
   * @param {Row} row
   * @param {string[]} draws
   */
  constructor(parent, row, draws) {
    this.parent = parent;
    this.row = row;
    this.draws = draws;
    if (parent) this.number = parent.number + 1;
  }

  get siblings() {
    return this.parent?.children ?? [];
  }

  /** From the start to this one. */
  get path() {
    const steps = [];
    for (let step = /** @type {Step} */ (this); step.parent; step = step.parent) steps.push(step);
    return steps.reverse();
  }

  /** What follows in its line. */
  get sequel() {
    const steps = [];
    for (let step = this.children[0]; step; step = step.children[0]) steps.push(step);
    return steps;
  }

  get isInMainLine() {
    return this.path.every((step) => step.siblings[0] === step);
  }

  /** All that follows it, each before its children. */
  get descendants() {
    const steps = [];
    const due = this.children.toReversed();
    for (let step = due.pop(); step; step = due.pop()) {
      steps.push(step);
      due.push(...step.children.toReversed());
    }
    return steps;
  }

  /** @param {Frame} frame */
  knownChild({ row, draws }) {
    return this.children.find((each) => isSame([each.row.move, each.draws], [row.move, draws]));
  }

  /** The child that this frame shows, which is added unless it is there. @param {Frame} frame */
  child(frame) {
    const child = this.knownChild(frame) ?? new Step(this, frame.row, frame.draws);
    if (!this.children.includes(child)) this.children.push(child);
    child.frame = frame;
    return child;
  }

  remove() {
    const index = this.siblings.indexOf(this);
    if (index >= 0) this.siblings.splice(index, 1);
  }

  makeMainLine() {
    for (const step of this.path) {
      step.remove();
      step.siblings.unshift(step);
    }
  }
}

export class Tree {
  root = new Step(null, { seq: 0, seat: null, cause: "", move: null, events: [] }, []);

  /**
   * @param {Packed} packed
   * @param {Row[]} rows one for each of its nodes
   */
  constructor({ options, nodes, names = [] }, rows) {
    this.options = options;
    this.names = names;
    /** @type {Step[]} */
    const steps = [];
    nodes.forEach(([parent, , draws], index) => {
      const step = new Step(steps[parent] ?? this.root, rows[index], draws);
      step.siblings.push(step);
      steps.push(step);
    });
  }

  /** @param {Step[]} [steps] each after its parent; by default all @returns {Packed} */
  packed(steps = this.root.descendants) {
    const indices = new Map(steps.map((step, index) => [step, index]));
    /** @type {PackedStep[]} */
    const nodes = steps.map(({ parent, row, draws }) => [
      (parent && indices.get(parent)) ?? -1,
      row.move,
      draws,
    ]);
    return { options: this.options, nodes, names: this.names };
  }

  /** The step that `addressOf` named, or the last one on the way there. @param {URLSearchParams} query */
  find(query) {
    const turns = (query.get("via") ?? "").split("_").map((turn) => turn.split("-").map(Number));
    const moves = Number.parseInt(query.get("move") ?? "", 10) || 0;
    let step = this.root;
    do {
      const [, index = 0] = turns.find(([number]) => number === step.number + 1) ?? [];
      step = step.children[index] ?? step.children[0];
    } while (step.number < moves && step.children.length);
    return step;
  }
}

/** `move` counts as in the replay, and `via` says where the way leaves a line. */
export function addressOf(/** @type {string} */ base, /** @type {Step} */ step) {
  const url = new URL(base, location.href);
  const via = step.path.flatMap((each) => {
    const index = each.siblings.indexOf(each);
    return index > 0 ? [`${each.number}-${index}`] : [];
  });
  url.searchParams.set("move", `${step.number}`);
  if (via.length) url.searchParams.set("via", via.join("_"));
  return url.href;
}
