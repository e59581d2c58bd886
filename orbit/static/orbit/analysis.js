/** Speedorbit's pictures and words for the analysis board. */

import { html } from "../lobby/dom.js";
import { format, gettext, pgettext } from "../lobby/i18n.js";
import { cardFace } from "./art/card.js";
import { optionWords } from "./words/advice.js";
import { cardLabel, cardName, MOVES } from "./words/terms.js";

/** @typedef {import("../lobby/contract.js").AnalysisWords} Words */

/** @type {Words["drawable"]} */
export const drawable = (id) => ({
  name: cardLabel(id),
  picture: html("span", { style: { "--card": "76px" } }, cardFace(id)),
});

/** The buttons' names depend on the phase, which a move does not tell. @param {import("./types.js").Move} move */
function moveWords({ do: name, card }) {
  if (name === "reveal") return pgettext("step", "Reveal");
  if (name === "pass") return pgettext("step", "Pass");
  if (name === "take") return format(gettext("Take %(card)s"), { card: cardName(card) });
  return name === "mission" ? `${MOVES.mission}: ${cardName(card)}` : MOVES[name];
}

/** @type {Words["describeStep"]} */
export function describeStep({ move }, draws) {
  const drawn = draws.length > 0 && html("b", {}, ` → ${draws.map(cardName).join(", ")}`);
  return [
    html(
      "span",
      { title: draws.map(cardLabel).join("; ") || null },
      move && moveWords(move),
      drawn,
    ),
  ];
}

/** @type {Words["describeAdvice"]} */
export function describeAdvice({ detail }) {
  const { title, sentences } = optionWords(detail, 0);
  return [`${title}.`, ...sentences].join(" ");
}
