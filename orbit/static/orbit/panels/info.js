/** The card info's window: picture, values, effect, and what the card means for you now. */

import { html } from "../../lobby/dom.js";
import { gettext } from "../../lobby/i18n.js";
import { cardBack, cardFace } from "../art/card.js";
import { effect, meaning, pileLines } from "../words/info.js";
import { cardName, cards, nextRisk, percent, riskSentences, values } from "../words/terms.js";

/**
 * @typedef {import("../types.js").View} View
 * @typedef {import("../types.js").Context} Context
 * @typedef {import("../words/info.js").Line} Line
 */

/** @type {(picture: Node, title: string, facts: [string, string | number][], text: string, lines: Line[]) => HTMLElement} */
function sheet(picture, title, facts, text, lines) {
  return html(
    "div",
    { class: "o-info" },
    picture,
    html(
      "div",
      {},
      html("strong", {}, title),
      html(
        "dl",
        {},
        facts.map(([term, value]) =>
          html("div", {}, html("dt", {}, `${term}: `), html("dd", {}, value)),
        ),
      ),
    ),
    html("p", {}, text),
    lines.length > 0 &&
      html(
        "ul",
        {},
        lines.map(([mood, line]) => html("li", { "data-mood": mood }, line)),
      ),
  );
}

/**
 * @param {string} id
 * @param {string} place bay, waiting, missions or crew
 * @param {View} view
 * @param {Context} context
 */
export function cardInfo(id, place, view, context) {
  const text = effect(id, place);
  return sheet(cardFace(id), cardName(id), values(id), text, meaning(id, place, view, context));
}

/** @type {(view: View, context: Context) => HTMLElement} */
export function pileInfo(view, { you }) {
  const risk = nextRisk(view);
  /** @type {[string, string][]} */
  const facts = [
    [gettext("Pile"), cards(view.pile)],
    [gettext("Discard"), cards(view.discard)],
  ];
  if (risk && !view.waiting) facts.unshift([gettext("Jam risk"), percent(risk)]);
  const text = riskSentences(view).join(" ");
  return sheet(cardBack(), gettext("Pile"), facts, text, pileLines(view, you));
}
