/** Asks for the best moves of the position that is shown, one request at a time. */

import { warmingUpNotice } from "../lobby/live/warming-up.js";
import { ask } from "./setup.js";

/**
 * @typedef {import("./tree.js").Step} Step
 * @typedef {{advice: import("../lobby/contract.js").Advice, chances?: number[]}} Hint
 * @typedef {{moves: Hint[], note?: string}} Verdict with no moves, the note says why
 */

/** Whoever steps on within this time has not asked. */
const DWELL_MS = 350;
const RETRY_MS = 4000;

/** Sends `change` when it has learnt something. */
export class Hints extends EventTarget {
  isOn = false;
  /** @type {WeakMap<Step, Verdict>} */
  #verdicts = new WeakMap();
  #timer = 0;
  #isAsking = false;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    super();
    this.session = session;
    session.addEventListener("go", () => this.#askAfter(DWELL_MS));
    session.addEventListener("shown", () => this.#askAfter(DWELL_MS));
    document.addEventListener("visibilitychange", () => this.#askAfter(0));
  }

  get verdict() {
    return (this.isOn && this.#verdicts.get(this.session.current)) || null;
  }

  /** @param {boolean} on */
  turn(on) {
    this.isOn = on;
    this.#askAfter(0);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {number} ms */
  #askAfter(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#ask(), ms);
  }

  async #ask() {
    const { current: step, tree } = this.session;
    const isDecision = typeof step.frame?.to_move === "number";
    if (!this.isOn || this.#isAsking || document.hidden || !isDecision) return;
    if (this.verdict?.moves.length) return;
    this.#isAsking = true;
    let isWorthRetrying = true;
    try {
      const { by, moves } = await ask("hints", { tree: tree.packed(step.path) });
      const note = warmingUpNotice().text;
      this.#verdicts.set(step, by === "compiling" ? { moves, note } : { moves });
    } catch (error) {
      const { message, code } = /** @type {import("./requests.js").Refusal} */ (error);
      this.#verdicts.set(step, { moves: [], note: message });
      isWorthRetrying = ["", "busy", "computer_busy", "too_fast"].includes(code);
    }
    this.#isAsking = false;
    this.dispatchEvent(new Event("change"));
    if (step !== this.session.current) this.#askAfter(DWELL_MS);
    else if (isWorthRetrying) this.#askAfter(RETRY_MS);
  }
}
