/** Follows this page's parts over a socket, and shows what arrives. */

import { HallLists } from "./hall-lists.js";
import { setPushing } from "./polling.js";

/**
 * @typedef {import("../lobby/live/socket.js").Message} Message
 */

/** @type {(selector: string) => DOMStringMap} */
const dataOf = (selector) =>
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.dataset ?? {};

/**
 * Replaces a part's content unless it is the same, which would interrupt a tap or a screen reader.
 * @type {(name: string, html: string) => void}
 */
function show(name, html) {
  const part = document.querySelector(`[data-part="${name}"]`);
  const parsed = Object.assign(document.createElement("template"), { innerHTML: html });
  if (part && part.innerHTML !== parsed.innerHTML) part.replaceChildren(parsed.content);
}

export class PushedParts {
  #user = Number(dataOf("[data-reader]").reader) || null;
  #hall = dataOf("[data-hall]").hall ?? "";
  #tournament = dataOf("[data-tournament]").tournament ?? "";
  #lists = new HallLists(this.#user);
  /** @type {Map<string, string>} the latest of each part */
  #parts = new Map();
  #rev = 0;
  #isWelcome = false;

  /** @param {(message: Message) => void} send */
  constructor(send) {
    this.send = send;
    document.body.addEventListener("wake", () => this.#follow());
    // A poll that was under way when the socket came back may be the older of the two.
    document.addEventListener("htmx:afterSwap", () => this.#draw([...this.#parts.keys()]));
  }

  /** @param {Message} message */
  hear(message) {
    if (message.t === "hello") {
      // After a login in another tab, the socket is not that of this page's reader.
      this.#isWelcome = message.user === this.#user;
      this.#follow();
    } else if (message.t === "part") {
      // Following starts the count afresh.
      if (message.rev !== 1 && message.rev !== this.#rev + 1) return this.#follow();
      this.#rev = message.rev;
      this.#parts.set(message.name, message.html);
      this.#draw([message.name]);
    } else if (message.t === "hall") {
      if (!this.#lists.take(/** @type {any} */ (message))) return this.#follow();
      this.#draw([]);
    } else return;
    if (message.t !== "hello") setPushing(true);
  }

  drop() {
    this.#isWelcome = false;
    this.#parts.clear();
    this.#lists.forget();
    setPushing(false);
  }

  /** A hidden tab follows nothing, so it costs nothing and does not count as online. */
  #follow() {
    if (!this.#isWelcome) return;
    const selector =
      this.#hall || this.#tournament
        ? "[data-part]"
        : ":is(.masthead, [data-followed]) [data-part]";
    const parts = [...document.querySelectorAll(selector)].map((part) =>
      part.getAttribute("data-part"),
    );
    const wish = { parts, hall: this.#hall, tournament: this.#tournament };
    this.send({ t: "follow", ...(document.hidden ? {} : wish) });
  }

  /** @param {string[]} names */
  #draw(names) {
    const focused = document.activeElement;
    for (const name of names) show(name, this.#parts.get(name) ?? "");
    this.#lists.draw();
    if (focused?.id && !focused.isConnected) {
      document.getElementById(focused.id)?.focus({ preventScroll: true });
    }
  }
}
