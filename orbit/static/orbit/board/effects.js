/** Things that fly, flash and shake. Each cleans up after itself, and changes nothing on the table. */

import { html } from "../../lobby/dom.js";
import { cardBack, cardFace } from "../art/card.js";
import { sign } from "../art/sprites.js";
import { offset } from "./row.js";

const GLIDE = "cubic-bezier(0.3, 0, 0.2, 1)";
const MOST_COINS = 7;

/** @type {(box: DOMRect) => {x: number, y: number}} */
const centre = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/** A box of this width around the middle of an element. @type {(element: Element, width: number) => DOMRect} */
export function spot(element, width) {
  const { x, y } = centre(element.getBoundingClientRect());
  return new DOMRect(x - width / 2, y - width * 0.7, width, width * 1.4);
}

export class Effects {
  #sky = html("div", { class: "o-sky", "aria-hidden": "true" });

  /** @param {import("../types.js").Shell} shell */
  constructor(shell) {
    this.shell = shell;
    document.body.append(this.#sky);
  }

  /** How long a movement takes now: no time at all with reduced motion. @param {number} ms */
  moving(ms) {
    return this.shell.reducedMotion() ? 0 : this.shell.scaled(ms);
  }

  /**
   * Flies a card, and keeps the one that it becomes out of sight until it has landed.
   * @param {string} id
   * @param {DOMRect} from
   * @param {HTMLElement | DOMRect} to a box if the card is to vanish there
   * @param {number} ms
   * @param {{flip?: boolean}} [how]
   */
  card(id, from, to, ms, { flip = false } = {}) {
    const duration = this.moving(ms);
    const lands = to instanceof HTMLElement;
    if (!duration) return lands && this.fadeIn(to, ms);
    const box = lands ? to.getBoundingClientRect() : to;
    const card = html("span", { class: "o-flipper" }, cardFace(id), flip && cardBack());
    if (flip)
      card.animate({ transform: ["rotateY(-180deg)", "none"] }, { duration, easing: GLIDE });
    const frames = lands
      ? { transform: [offset(from, box), "none"] }
      : { transform: ["none", offset(box, from)], opacity: [1, 1, 1, 1, 0] };
    this.#launch(card, lands ? box : from, frames, { duration });
    if (lands) to.animate({ opacity: [0, 0] }, duration);
  }

  /** @type {(element: Element, ms: number) => void} */
  fadeIn(element, ms) {
    if (this.shell.scaled(ms)) element.animate({ opacity: [0, 1] }, this.shell.scaled(ms));
  }

  /** @type {(count: number, from: DOMRect, to: DOMRect, ms: number) => void} */
  coins(count, from, to, ms) {
    const duration = this.moving(ms * 0.65);
    if (!duration) return;
    const [start, end] = [centre(from), centre(to)];
    const shown = Math.min(count, MOST_COINS);
    for (let index = 0; index < shown; index++) {
      const [x, y] = [end.x - start.x, end.y - start.y];
      const bow = (index - (shown - 1) / 2) * 26;
      const transform = [
        "scale(0.4)",
        `translate(${x * 0.15 + bow}px, ${y * 0.15 - 28}px) scale(1.15)`,
        `translate(${x}px, ${y}px) scale(0.6)`,
      ];
      const delay = (index / shown) * this.moving(ms * 0.35);
      const box = new DOMRect(start.x - 16, start.y - 16, 32, 32);
      this.#launch(
        sign("coins"),
        box,
        { transform, opacity: [0, 1, 1, 1] },
        { duration, delay, easing: "ease-in-out" },
      );
    }
  }

  /** A number that appears where coins have changed. @type {(amount: number, at: DOMRect, ms: number) => void} */
  change(amount, at, ms) {
    const duration = this.shell.scaled(ms * 1.6);
    if (!duration || !amount) return;
    const { x, y } = centre(at);
    const text = html(
      "b",
      { class: "o-change", "data-loss": amount < 0 },
      amount < 0 ? `−${-amount}` : `+${amount}`,
    );
    const drift = this.moving(1) ? (y < innerHeight / 3 ? 38 : -38) : 0;
    const frames = { opacity: [0, 1, 1, 1, 0], transform: ["none", `translateY(${drift}px)`] };
    this.#launch(text, new DOMRect(x - 24, y - 14, 48, 28), frames, {
      duration,
      easing: "ease-out",
    });
  }

  /** Two beams hit a card, which tumbles into space. @type {(id: string, box: DOMRect, gun: DOMRect, ms: number) => void} */
  shoot(id, box, gun, ms) {
    const duration = this.moving(ms);
    if (!duration) return;
    const target = centre(box);
    const frames = [
      { transform: "none" },
      { transform: "none", filter: "brightness(1)", offset: 0.2 },
      { transform: "scale(1.08)", filter: "brightness(2.4)", opacity: 1, offset: 0.3 },
      {
        transform: `translate(45vw, -${target.y}px) rotate(260deg) scale(0.1)`,
        filter: "brightness(1)",
        opacity: 0.4,
      },
    ];
    this.#launch(cardFace(id), box, frames, { duration, easing: "linear" });
    for (const x of [gun.left + gun.width * 0.2, gun.left + gun.width * 0.8]) {
      const [dx, dy] = [target.x - x, target.y - gun.bottom];
      const aim = `rotate(${Math.atan2(dy, dx)}rad)`;
      const beam = {
        transform: [`${aim} scaleX(0)`, `${aim} scaleX(1)`, `${aim} scale(1, 0.2)`],
        transformOrigin: ["left", "left"],
      };
      const path = new DOMRect(x, gun.bottom, Math.hypot(dx, dy), 5);
      this.#launch(html("span", { class: "o-beam" }), path, beam, {
        duration: duration * 0.45,
        easing: "linear",
      });
    }
    this.burst(box, ms * 0.4, ms * 0.2);
  }

  /** @type {(box: DOMRect, ms: number, delay?: number) => void} */
  burst(box, ms, delay = 0) {
    if (!this.moving(ms)) return;
    const frames = { transform: ["scale(0)", "scale(1.5) rotate(25deg)"], opacity: [1, 1, 0] };
    this.#launch(sign("jam"), box, frames, {
      duration: this.moving(ms),
      delay: this.moving(delay),
    });
  }

  /** @type {(element: Element, ms: number) => void} */
  shake(element, ms) {
    if (!this.moving(ms)) return;
    const transform = [0, -16, 14, -12, 10, -7, 5, -2, 0].map(
      (x) => `translateX(${x}px) rotate(${x / 14}deg)`,
    );
    element.animate({ transform }, this.moving(ms));
  }

  /** Card backs whirl from one place to another. @type {(from: DOMRect, to: DOMRect, ms: number) => void} */
  shuffle(from, to, ms) {
    const duration = this.moving(ms * 0.6);
    if (!duration) return;
    for (let index = 0; index < 7; index++) {
      const fan = `translate(${70 + index * 16}%, 90%) rotate(${index * 14 - 42}deg) scale(1.2)`;
      const frames = { transform: [offset(from, to), fan, "none"], opacity: [0, 1, 1, 1] };
      this.#launch(cardBack(), to, frames, {
        duration,
        delay: this.moving(ms * 0.055 * index),
        easing: "ease-in-out",
      });
    }
  }

  /** @type {(content: Element, box: DOMRect, frames: Keyframe[] | PropertyIndexedKeyframes, timing: KeyframeAnimationOptions) => void} */
  #launch(content, { x, y, width, height }, frames, timing) {
    const style = {
      left: `${x}px`,
      top: `${y}px`,
      width: `${width}px`,
      height: `${height}px`,
      "--card": `${width}px`,
    };
    const ghost = html("span", { class: "o-ghost", style }, content);
    this.#sky.append(ghost);
    const animation = ghost.animate(frames, { easing: GLIDE, fill: "both", ...timing });
    animation.onfinish = () => ghost.remove();
  }
}
