/** The dialog with the strong computer's advice. */

import { html } from "../../lobby/dom.js";
import { gettext } from "../../lobby/i18n.js";
import { cardBack, cardFace } from "../art/card.js";
import { sign } from "../art/sprites.js";
import { inCoins, odds, optionWords, scale } from "../words/advice.js";
import { signed } from "../words/terms.js";

/** @typedef {import("../types.js").Counsel} Counsel */

/** @type {(counsel: Counsel, index: number) => HTMLElement} */
function optionRow(counsel, index) {
  const { cards, value } = counsel.options[index];
  const { title, sentences, planned } = optionWords(counsel, index);
  return html(
    "li",
    {},
    cards.length ? cardFace(cards[0]) : cardBack(),
    html(
      "div",
      {},
      index === 0 && html("em", {}, gettext("Recommended")),
      html("strong", {}, title),
      html("span", {}, sentences.join(" ")),
    ),
    html(
      "span",
      { class: "o-worth" },
      html(
        "span",
        { class: "o-figure", role: "img", "aria-label": inCoins(value) },
        html("b", {}, signed(value)),
        sign("coins"),
      ),
      planned && html("small", {}, gettext("whole plan")),
    ),
  );
}

/** @type {(counsel: Counsel, close: () => void) => HTMLElement} */
export function adviceSheet(counsel, close) {
  return html(
    "div",
    { class: "o-sheet o-advice" },
    odds(counsel).map((sentence) => html("p", {}, sentence)),
    html(
      "ol",
      {},
      counsel.options.map((_, index) => optionRow(counsel, index)),
    ),
    html("p", { class: "muted small" }, scale(counsel)),
    html(
      "button",
      { type: "button", class: "button primary wide", autofocus: true, onclick: close },
      gettext("Back to the table"),
    ),
  );
}
