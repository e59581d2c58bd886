/** The strong computer's advice, in words. */

import { html } from "../../lobby/dom.js";
import { format, gettext } from "../../lobby/i18n.js";
import { cardBack, cardFace } from "../art/card.js";
import { sign } from "../art/sprites.js";
import { cardName, cardNames, decimal, MOVES, signed } from "../words/terms.js";
import { riskSentence } from "./gauge.js";

/**
 * @typedef {import("../types.js").Counsel} Counsel
 * @typedef {import("../types.js").Option} Option
 */

/** @type {Record<string, string>} */
const REASONS = {
  first_card: gettext("The first card cannot jam."),
  go_on: gettext("A better bay may come, at the risk of a jam."),
  stop: gettext("Keeps what the bay holds safe."),
  avoids_jam: gettext("That prevents the jam."),
  keeps_room: gettext("That keeps the jam risk low."),
  worth_docking: gettext("It adds a corporation, and coins to choose."),
  jams: gettext("The bay would jam."),
  pass: gettext("You keep your coins."),
  mission: gettext("It trades persons for more victory points."),
  coins: gettext("It brings coins."),
  goal: gettext("With that you reach the goal."),
  enables_mission: gettext("That makes a mission possible."),
  towards_mission: gettext("A step towards a mission."),
  lasers: gettext("Lasers guard against jams."),
  ability: gettext("The ability pays off over the turns to come."),
  vp: gettext("It brings victory points."),
};

/** @param {Option} option */
function title({ move }) {
  if (move.do === "take") return format(gettext("Take %(card)s"), { card: cardName(move.card) });
  if (move.do !== "mission") return MOVES[move.do];
  return `${MOVES.mission}: ${cardName(move.card)}`;
}

/** @param {Option} option */
function reason({ move, why, cards }) {
  if (move.do === "stop" && cards.length)
    return format(gettext("Then take %(cards)s."), { cards: cardNames(cards) });
  if (move.do === "mission")
    return format(gettext("Give up %(cards)s."), { cards: cardNames(move.give) });
  return REASONS[why] ?? "";
}

/** @param {Counsel} counsel */
function odds({ risk, gain }) {
  const sentences = risk ? [riskSentence(risk)] : [];
  if (gain !== null) {
    sentences.push(
      format(gettext("Expected gain if you keep docking: %(gain)s coins."), { gain: signed(gain) }),
    );
  }
  return sentences;
}

/** The best option, for a review or a screen reader. @param {Counsel} counsel */
export function adviceText(counsel) {
  const [best] = counsel.options;
  return [`${title(best)}.`, reason(best), ...odds(counsel)].join(" ");
}

/** @param {number} amount */
export const inCoins = (amount) => format(gettext("%(amount)s coins"), { amount: decimal(amount) });

/** @type {(option: Option, index: number) => HTMLElement} */
function optionRow(option, index) {
  const [card] = option.cards;
  return html(
    "li",
    {},
    card ? cardFace(card) : cardBack(),
    html(
      "div",
      {},
      index === 0 && html("em", {}, gettext("Recommended")),
      html("strong", {}, title(option)),
      html("span", {}, reason(option)),
    ),
    html(
      "span",
      { class: "o-figure", role: "img", "aria-label": inCoins(option.value) },
      html("b", {}, signed(option.value)),
      sign("coins"),
    ),
  );
}

/** @type {(counsel: Counsel, close: () => void) => HTMLElement} */
export function adviceSheet(counsel, close) {
  const scale = gettext("All values are in coins; a victory point counts as about %(amount)s now.");
  return html(
    "div",
    { class: "o-sheet o-advice" },
    odds(counsel).map((sentence) => html("p", {}, sentence)),
    html("ol", {}, counsel.options.map(optionRow)),
    html("p", { class: "muted small" }, format(scale, { amount: decimal(counsel.vp_coins) })),
    html(
      "button",
      { type: "button", class: "button primary wide", autofocus: true, onclick: close },
      gettext("Back to the table"),
    ),
  );
}
