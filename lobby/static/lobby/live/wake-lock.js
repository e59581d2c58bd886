/** Keeps the screen on. Browsers offer that only over HTTPS, and end it when the tab is hidden. */

export class ScreenLock {
  #isWanted = false;
  #wasRefused = false;
  /** @type {Promise<WakeLockSentinel | null> | null} */
  #lock = null;

  constructor() {
    // WebKit grants the first lock only inside a gesture.
    for (const name of ["click", "touchend", "keydown"]) {
      document.addEventListener(name, () => this.#askAgain(), { capture: true, passive: true });
    }
    document.addEventListener("visibilitychange", () => this.#askAgain());
  }

  /** @param {boolean} isWanted */
  want(isWanted) {
    this.#isWanted = isWanted;
    if (!isWanted || document.hidden) this.#release();
    else if (!this.#lock && !this.#wasRefused) this.#request();
  }

  #askAgain() {
    this.#wasRefused = false;
    this.want(this.#isWanted);
  }

  #request() {
    if (!navigator.wakeLock) return;
    const lose = () => {
      if (this.#lock !== asked) return null;
      this.#lock = null;
      this.#wasRefused = true;
      return null;
    };
    const asked = navigator.wakeLock.request("screen").then((lock) => {
      lock.addEventListener("release", lose);
      return lock;
    }, lose);
    this.#lock = asked;
  }

  #release() {
    this.#lock?.then((lock) => lock?.release());
    this.#lock = null;
    this.#wasRefused = false;
  }
}
