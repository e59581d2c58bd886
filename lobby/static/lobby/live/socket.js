/** A socket that notices when it is dead, and comes back by itself. */

import { gettext } from "../i18n.js";
import { serverAnswers } from "./reach.js";
import { calibrate, hearTime } from "./time.js";

const RETRY_MS = [100, 400, 800, 1500];
const SILENCE_MS = 25_000; // the server beats at least every 20 seconds
const URGENT_SILENCE_MS = 4500; // and every 4 seconds while a clock runs
const ANSWER_MS = 4500;
const HELLO_MS = 12_000;
const WAKING_MS = 3000;
const SLOW_PONG_MS = 400;
const PINGS_IN_A_ROW = 3;
const FINAL_CODES = [4401, 4403, 4404, 4429];

/**
 * @typedef {{t: string} & Record<string, any>} Message
 * @typedef {object} Listener
 * @property {(message: Message) => void} onMessage
 * @property {(finalCode: number | null) => void} onDrop with a code, it does not try again
 * @property {() => boolean} [isUrgent] whether a dead connection must be noticed within 10 seconds
 */

export class Socket {
  /** @type {WebSocket | null} */
  #wire = null;
  /** @type {Map<number, {resolve(data: any): void, reject(error: Error): void}>} */
  #asked = new Map();
  #failures = 0;
  #lastId = 0;
  #timer = 0;
  #slowPongs = 0;
  #probing = false;
  #refused = false;
  #attempt = 0;

  /**
   * @param {string} path
   * @param {Listener} listener
   */
  constructor(path, listener) {
    this.url = `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}${path}`;
    this.listener = listener;
    // After sleep a socket may look open and be dead, and our timer may have stood still.
    document.addEventListener("visibilitychange", () => document.hidden || this.probe(WAKING_MS));
    addEventListener("pageshow", (event) => event.persisted && this.connect());
    addEventListener("pagehide", () => this.#hangUp());
    addEventListener("online", () => this.probe());
    addEventListener("offline", () => this.#wire && this.#drop(null));
  }

  connect() {
    this.#hangUp();
    this.#refused = false;
    const wire = new WebSocket(this.url);
    this.#wire = wire;
    wire.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    wire.onclose = ({ code }) => this.#drop(FINAL_CODES.includes(code) ? code : null);
    wire.onopen = () => this.#after(HELLO_MS, () => this.#drop(null));
    // A line that stays silent may be back by now. One that is only slow gets more time in turn.
    this.#after(this.#failures % 3 ? ANSWER_MS : HELLO_MS, () => this.#drop(null));
  }

  /** Makes sure, within seconds, that the connection is alive. */
  probe(patience = ANSWER_MS) {
    if (this.#refused || this.#probing) return;
    if (!this.#wire) return void this.#reconnect();
    if (!this.send({ t: "ping", at: performance.now() })) return;
    this.#probing = true;
    this.#after(patience, () => this.#drop(null));
  }

  nextId() {
    return ++this.#lastId;
  }

  /** @param {Message} message */
  send(message) {
    if (this.#wire?.readyState !== WebSocket.OPEN) return false;
    this.#wire.send(JSON.stringify(message));
    return true;
  }

  /**
   * Asks for an action. Rejects with an error whose message a player can read.
   * @param {string} action
   * @param {object} [fields]
   * @returns {Promise<any>}
   */
  act(action, fields) {
    return new Promise((resolve, reject) => {
      const id = this.nextId();
      if (!this.send({ t: "act", id, do: action, ...fields })) return reject(offline());
      this.#asked.set(id, { resolve, reject });
    });
  }

  /** @param {Message} message */
  #receive(message) {
    this.#probing = false;
    this.#after(URGENT_SILENCE_MS, () => this.#hearSilence());
    if (message.t === "pong") return this.#hearPong(message);
    if (message.t !== "hello" && message.t !== "error") this.#failures = 0;
    if (message.t === "beat") this.send({ t: "alive", n: message.n });
    if ((message.now && hearTime(message.now)) || message.t === "hello") this.probe();

    const asked = this.#asked.get(message.id);
    // While the database is down we are as good as offline, and recover in the same way.
    // A full disk is shown like any refusal, since reconnecting does not help.
    if (!asked && message.error === "unavailable" && !message.disk_full) return this.#drop(null);
    if (!asked) return this.listener.onMessage(message);
    this.#asked.delete(message.id);
    if (message.t === "ok") asked.resolve(message.data);
    else asked.reject(new Error(message.message));
  }

  #hearSilence() {
    if (this.listener.isUrgent?.()) this.probe();
    else this.#after(SILENCE_MS - URGENT_SILENCE_MS, () => this.probe());
  }

  /** @param {Message} pong A slow one tells the time only roughly, so it is asked for again. */
  #hearPong({ at, now }) {
    calibrate(at, now);
    this.#slowPongs = performance.now() - at > SLOW_PONG_MS ? this.#slowPongs + 1 : 0;
    if (this.#slowPongs % PINGS_IN_A_ROW) this.probe();
    this.listener.onMessage({ t: "pong", now });
  }

  /** @param {number | null} finalCode */
  #drop(finalCode) {
    this.#hangUp();
    this.#refused = finalCode !== null;
    if (!this.#refused) this.#retryLater();
    this.listener.onDrop(finalCode);
  }

  #retryLater() {
    const pause = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    // Spread out, so that a restarted server is not met by everyone at once.
    this.#after(pause * (0.75 + Math.random() / 2), () => this.#reconnect());
  }

  /** The first try is a socket at once, since most drops are over when they are noticed. */
  async #reconnect() {
    this.#hangUp();
    const attempt = this.#attempt;
    const isWorthIt = this.#failures <= 1 || (await serverAnswers());
    if (attempt !== this.#attempt) return;
    if (isWorthIt) this.connect();
    else this.#retryLater();
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#attempt++;
    if (this.#wire) {
      this.#wire.onopen = null;
      this.#wire.onmessage = null;
      this.#wire.onclose = null;
      this.#wire.close();
    }
    this.#wire = null;
    this.#probing = false;
    for (const { reject } of this.#asked.values()) reject(offline());
    this.#asked.clear();
  }

  /** @type {(ms: number, run: () => void) => void} */
  #after(ms, run) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(run, ms);
  }
}

const offline = () => new Error(gettext("There is no connection. Please try again in a moment."));
