/** A hall's lists of tables. All readers get the same rows, and each leaves out some. */

const MOST_COUNTED = 1000;

/**
 * @typedef {object} HallMessage
 * @property {number} rev
 * @property {boolean} whole if not, `rows` has only those that changed since `rev - 1`
 * @property {Record<string, {total: number, ids: string[]}>} lists
 * @property {Record<string, string>} rows
 */

/** @param {string} html */
function parse(html) {
  const holder = Object.assign(document.createElement("template"), { innerHTML: html });
  return /** @type {HTMLElement} */ (holder.content.firstElementChild);
}

/**
 * Rows that stay are not touched, so that a tap on one is not lost.
 * @type {(list: Element, rows: HTMLElement[]) => void}
 */
function arrange(list, rows) {
  for (const child of [...list.children]) if (!rows.some((row) => row === child)) child.remove();
  rows.forEach((row, index) => {
    if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
  });
}

/**
 * The reader's own tables stand under "Your games", and those of people they block nowhere.
 * @type {(rows: HTMLElement[], people: string[]) => HTMLElement[]}
 */
const without = (rows, people) =>
  rows.filter((row) => !row.dataset.people?.split(" ").some((user) => people.includes(user)));

const blockedPeople = () =>
  document.querySelector("[data-blocked]")?.getAttribute("data-blocked")?.split(" ") ?? [];

export class HallLists {
  /** @type {HallMessage["lists"]} */
  #lists = {};
  /** @type {Map<string, HTMLElement>} */
  #rows = new Map();
  #rev = 0;

  /** @param {number | null} user */
  constructor(user) {
    this.user = user;
  }

  /**
   * @param {HallMessage} message
   * @returns {boolean} false if a message before it was missed
   */
  take({ rev, whole, lists, rows }) {
    if (!whole && rev !== this.#rev + 1) return false;
    const ids = Object.values(lists).flatMap((list) => list.ids);
    this.#rows = new Map(ids.map((id) => [id, this.#rowFor(id, rows[id])]));
    this.#lists = lists;
    this.#rev = rev;
    return true;
  }

  forget() {
    this.#lists = {};
    this.#rev = 0;
  }

  draw() {
    for (const [name, { total, ids }] of Object.entries(this.#lists)) {
      const [chip, list, empty] = [".chip", "ul", ".empty"].map(
        (selector) =>
          /** @type {HTMLElement} */ (document.querySelector(`[data-list="${name}"] ${selector}`)),
      );
      const foreign = without(
        ids.flatMap((id) => this.#rows.get(id) ?? []),
        [`${this.user}`],
      );
      const rows = without(foreign, blockedPeople());
      const own = document.querySelectorAll(`[data-also-in="${name}"]`).length;
      const others =
        total > ids.length ? total - own - (foreign.length - rows.length) : rows.length;
      arrange(list, rows);
      chip.textContent = total < MOST_COUNTED ? `${others}` : `${MOST_COUNTED - 1}+`;
      chip.hidden = list.hidden = !rows.length;
      empty.hidden = rows.length > 0;
    }
  }

  /** @type {(id: string, html?: string) => HTMLElement} */
  #rowFor(id, html) {
    const shown =
      this.#rows.get(id) ?? document.querySelector(`[data-list] #to-${id}`)?.closest("li");
    const sent = html === undefined ? null : parse(html);
    return /** @type {HTMLElement} */ (sent && !sent.isEqualNode(shown ?? null) ? sent : shown);
  }
}
