/** What the log shows besides words: where turns begin, and the cards that change the game. */

import { cardPicture } from "../art/card.js";

const WITH_CARD = ["take", "mission", "new_mission"];

/** @type {(event: import("../types.js").GameEvent) => import("../../lobby/contract.js").Illustration} */
export const illustrate = ({ type, card }) => ({
  startsTurn: type === "turn" || type === "end",
  picture: WITH_CARD.includes(type) ? () => cardPicture(card) : undefined,
});
