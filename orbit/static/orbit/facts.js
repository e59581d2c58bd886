/** What is printed on the cards, from the file that the rules read too. */

/**
 * @typedef {object} Facts
 * @property {"freighter" | "person" | "mission" | "levy"} type
 * @property {string} [corporation]
 * @property {number} [coins]
 * @property {number | null} [defence] null if no laser can repel it
 * @property {string} [role]
 * @property {number} [price]
 * @property {number} [vp]
 * @property {number} [lasers]
 * @property {string[]} [needs]
 * @property {string} [bonus]
 */

const response = await fetch(new URL("./cards.json", import.meta.url));
const data = await response.json();

/** @type {string[]} */
export const CORPORATIONS = Object.keys(data.corporations);

/**
 * A card's facts by its id. Only the fields of its own type are filled.
 * @type {Record<string, Required<Facts>>}
 */
export const CARDS = data.cards;
