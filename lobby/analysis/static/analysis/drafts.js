/** Analyses with unsaved changes, which this browser keeps so that a reload loses nothing. */

/**
 * @typedef {object} Draft
 * @property {import("./tree.js").Packed} tree
 * @property {string} url of its board
 * @property {string} title
 * @property {number} at when it was last changed
 * @property {number} [rev] of the saved analysis that it began as
 */

const KEPT = 20;

export const newDraftId = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** Storage may be forbidden or full. @type {<T>(work: () => T) => T | null} */
function tried(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

export class Drafts {
  /** @param {number | string} user since several may share a browser */
  constructor(user) {
    this.prefix = `speedtisch.analysis.${user}.`;
  }

  /** This tab's own comes first, so that two tabs on one game leave each other alone. */
  get(/** @type {string} */ key) {
    const name = this.prefix + key;
    const text = tried(() => sessionStorage.getItem(name) ?? localStorage.getItem(name));
    return /** @type {Draft | null} */ (tried(() => JSON.parse(text ?? "null")));
  }

  /** Whether it is kept. @type {(key: string, draft: Omit<Draft, "at">) => boolean} */
  put(key, draft) {
    const text = JSON.stringify({ ...draft, at: Date.now() });
    const kept = [() => sessionStorage, () => localStorage].map((storage) =>
      tried(() => {
        storage().removeItem(this.prefix + key);
        storage().setItem(this.prefix + key, text);
        return true;
      }),
    );
    if (this.#keys().length > KEPT) this.#makeRoom(key);
    return kept.includes(true);
  }

  /** @param {string} key */
  drop(key) {
    tried(() => sessionStorage.removeItem(this.prefix + key));
    tried(() => localStorage.removeItem(this.prefix + key));
  }

  /** The latest first. @returns {[string, Draft][]} */
  all() {
    const found = this.#keys().flatMap((key) => {
      const draft = this.get(key);
      return draft ? [/** @type {[string, Draft]} */ ([key, draft])] : [];
    });
    return found.sort(([, a], [, b]) => b.at - a.at);
  }

  /** A start without a move goes before any work. @param {string} newest */
  #makeRoom(newest) {
    const others = this.all().filter(([key]) => key !== newest);
    const [old] = others.findLast(([, { tree }]) => tree.nodes.length <= 1) ?? others.at(-1) ?? [];
    if (old) this.drop(old);
  }

  #keys() {
    const names = tried(() => Object.keys(localStorage)) ?? [];
    return names
      .filter((name) => name.startsWith(this.prefix))
      .map((name) => name.slice(this.prefix.length));
  }
}
