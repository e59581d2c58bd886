/** The strong computer's advice and the master's facts, in words. The server says which reason holds. */

import { format, gettext } from "../../lobby/i18n.js";
import {
  cardName,
  cardNames,
  cards,
  coins,
  decimal,
  list,
  moveName,
  points,
  riskSentence,
  signed,
} from "./terms.js";

/**
 * @typedef {import("../types.js").Counsel} Counsel
 * @typedef {import("../types.js").Explanation} Explanation
 * @typedef {import("../types.js").Marked} Marked
 * @typedef {import("../types.js").Move} Move
 */

/** @type {Record<string, string>} */
const REASONS = {
  first_card: gettext("The first card cannot jam."),
  go_on: gettext("A better bay may come, at the risk of a jam."),
  stop: gettext("You would then take no card."),
  avoids_jam: gettext("That prevents the jam."),
  keeps_room: gettext("Letting it dock would raise the jam risk."),
  keeps_bay: gettext("The bay stays as it is."),
  worth_docking: gettext("It adds a corporation, and coins to choose."),
  jams: gettext("The bay would jam."),
  pass: gettext("That costs you nothing."),
  coins: gettext("It brings coins."),
  only_fee: gettext("It brings only what the fee costs."),
  goal: gettext("With that you reach the goal."),
  enables_mission: gettext("That makes a mission possible."),
  towards_mission: gettext("A step towards a mission."),
  lasers: gettext("With that you can repel more freighters."),
  ability: gettext("The ability can pay off in later turns."),
  vp: gettext("It brings victory points."),
  no_vp: gettext("It brings no victory point."),
};

/** @type {(move: Move, phase: string) => string} */
function title(move, phase) {
  if (move.do === "take") return format(gettext("Take %(card)s"), { card: cardName(move.card) });
  const name = moveName(move.do, phase);
  return move.do === "mission" ? `${name}: ${cardName(move.card)}` : name;
}

/** @type {(option: Marked, counsel: Counsel | Explanation) => string} */
function reason({ move, why }, { risk }) {
  if (move.do === "mission")
    return format(gettext("Give up %(cards)s."), { cards: cardNames(move.give) });
  if (why === "go_on" && risk?.jam === 0) return gettext("The next card cannot jam.");
  if (why === "go_on" && risk?.jam === risk?.of) return gettext("The next card is sure to jam.");
  return REASONS[why] ?? "";
}

/** A plan's moves in their order, since one may pay for the next. @param {Move[]} plan */
function planSentence(plan) {
  const steps = plan.map((move) =>
    format(move.do === "take" ? gettext("take %(card)s") : gettext("complete %(card)s"), {
      card: cardName(move.card),
    }),
  );
  return format(gettext("Then: %(steps)s."), { steps: steps.join(", ") });
}

/** An option's words. `planned` if its value counts further moves. @param {Counsel} counsel @param {number} index */
export function optionWords(counsel, index) {
  const option = counsel.options[index];
  const stops = option.move.do === "stop";
  // A review that was stored by 0.1.0 has no plans, only the cards to take after stopping.
  const plan =
    counsel.plans?.[index] ?? (stops ? option.cards.map((card) => ({ do: "take", card })) : []);
  const sentences = stops && plan.length ? [] : [reason(option, counsel)];
  if (plan.length) sentences.push(planSentence(plan));
  return { title: title(option.move, counsel.phase), sentences, planned: plan.length > 0 };
}

/** @param {Counsel} counsel */
export function odds({ risk, gain }) {
  const sentences = risk ? [riskSentence(risk)] : [];
  if (gain !== null) {
    sentences.push(
      format(gettext("Expected gain if you keep docking: %(gain)s coins."), { gain: signed(gain) }),
    );
  }
  return sentences;
}

/** What the values mean. @param {Counsel} counsel */
export const scale = ({ vp_coins }) =>
  format(
    gettext(
      "Each value is an estimate in coins for the whole rest of your turn. A victory point counts as about %(amount)s now, and more where it decides the game.",
    ),
    { amount: decimal(vp_coins) },
  );

/** What a move does, be it good or bad. @param {Explanation} explanation */
export function factSentences(explanation) {
  const { options, risk, facts } = explanation;
  const { choice, enables, vp } = facts;
  let first = reason(options[0], explanation);
  if (choice)
    first = format(gettext("That leaves %(cards)s to choose from."), { cards: cards(choice) });
  if (choice === 0) first = gettext("No card can be taken right away.");
  if (enables)
    first = format(gettext("That completes the crew for %(card)s."), { card: cardName(enables) });
  const sentences = [first];
  if (vp !== undefined) {
    const holding = list([points(vp), coins(facts.coins ?? 0)]);
    sentences.push(format(gettext("That makes %(holding)s in all."), { holding }));
  }
  return risk ? [...sentences, riskSentence(risk)] : sentences;
}

/** The first option, for a review or a screen reader. @param {Counsel | Explanation} counsel */
export function adviceText(counsel) {
  if ("facts" in counsel)
    return [`${title(counsel.options[0].move, counsel.phase)}.`, ...factSentences(counsel)].join(
      " ",
    );
  const best = optionWords(counsel, 0);
  return [`${best.title}.`, ...best.sentences, ...odds(counsel)].join(" ");
}

/** @param {number} amount */
export const inCoins = (amount) => format(gettext("%(amount)s coins"), { amount: decimal(amount) });
