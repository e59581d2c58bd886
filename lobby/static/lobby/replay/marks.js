/** How a review words and draws marks, chances and the reasons for moves. */

import { html } from "../dom.js";
import { format, gettext, pgettext } from "../i18n.js";
import { icon } from "../icons.js";

/**
 * @typedef {import("./master-review.js").Mark} Mark
 * @typedef {import("./master-review.js").Option} Option
 */

/** @type {Record<Mark, string>} */
export const MARK_NAMES = {
  best: gettext("Best move"),
  good: gettext("Good move"),
  inaccuracy: gettext("Inaccuracy"),
  mistake: gettext("Mistake"),
  blunder: gettext("Blunder"),
};
const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** Each mark has a sign as well as a colour. @param {Mark | null} mark null for a forced move */
export function badge(mark) {
  const sign =
    mark === "best" ? icon("crown") : mark === "good" ? icon("check") : mark ? SIGNS[mark] : "–";
  return html("span", { class: "rv-badge", "data-mark": mark, "aria-hidden": "true" }, sign);
}

/** Only what is certain reads as 0 or 100. @param {number} chance */
export function percent(chance) {
  const rounded = Math.round(100 * chance);
  const isNearly = Math.abs(100 * chance - rounded) > 1e-6;
  const n = isNearly && rounded === 0 ? "<1" : isNearly && rounded === 100 ? ">99" : rounded;
  return inPercent(n);
}

/** @param {number | string} n */
export const inPercent = (n) => format(pgettext("percent", "%(n)s%(sign)s"), { n, sign: "%" });

/** @param {number} hundredths */
export function signed(hundredths) {
  const rounded = Math.round(hundredths);
  return rounded > 0 ? `+${rounded}` : rounded < 0 ? `−${-rounded}` : "0";
}

/** @param {Option} option */
export function optionName({ rank, is_played: isPlayed }) {
  if (isPlayed) return pgettext("move", "Played");
  return [gettext("Best move"), gettext("Second best"), gettext("Third best")][(rank ?? 1) - 1];
}

/**
 * Marks a move on the table, and gives its reason as a sentence.
 * @param {import("../contract.js").GameTable<any>} game
 * @param {import("../contract.js").Advice} advice
 * @param {string} label what the table calls the move, since it may be a bad one
 */
export function showMove(game, advice, label) {
  const reason = game.showAdvice({ ...advice, label });
  const sentence = reason.charAt(0).toUpperCase() + reason.slice(1);
  return /[.!?]$/.test(sentence) ? sentence : `${sentence}.`;
}
