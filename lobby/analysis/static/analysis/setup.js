/** What the server has told the board's page, and asking it more. */

import { byId, page } from "../lobby/frame/page.js";
import { post } from "./requests.js";

/**
 * @typedef {{id: string, name: string, rev: number, url: string, isYours: boolean}} Line a saved one
 *
 * @typedef {object} Setup
 * @property {import("./tree.js").Packed} tree with no node for an empty start
 * @property {string} [table] the id of the game that is opened
 * @property {Line} [line]
 * @property {string} gameName
 * @property {boolean} hasChance
 * @property {boolean} hasMaster
 * @property {string[]} colours the names of seats that have none
 * @property {number} mostMoves
 * @property {number} longestName
 */

/** @type {Setup} */
export const setup = /** @type {any} */ (page).analysis;

/** @type {(name: string, question: object) => Promise<any>} */
export const ask = (name, question) =>
  post(page.urls[name], new Blob([JSON.stringify(question)]), byId("table").dataset.csrf ?? "");
