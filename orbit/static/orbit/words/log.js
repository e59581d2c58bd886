/** Events and timeouts, in words. */

import { format, gettext } from "../../lobby/i18n.js";
import { CARDS } from "../facts.js";
import {
  BONUSES,
  cardName,
  cardNames,
  cards,
  coins,
  corporationName,
  list,
  points,
  ROLES,
} from "./terms.js";

/**
 * @typedef {import("../types.js").GameEvent} GameEvent
 * @typedef {(event: GameEvent, names: string[]) => string} Wording
 */

/** @type {Wording} */
function take({ seat, card, amount, bonus, fee, fee_to }, names) {
  const freighter = CARDS[card].type === "freighter";
  const text = freighter
    ? gettext("%(name)s takes %(card)s and gets %(sum)s.")
    : gettext("%(name)s hires %(card)s for %(sum)s.");
  const working = freighter
    ? format(gettext("%(base)s + %(bonus)s for traders"), { base: amount - bonus, bonus })
    : format(gettext("%(base)s − %(bonus)s for brokers"), { base: amount + bonus, bonus });
  const sum = bonus ? `${coins(amount)} (${working})` : coins(amount);
  const sentence = format(text, { name: names[seat], card: cardName(card), sum });
  if (!fee) return sentence;
  const paid = format(gettext("Fee to %(name)s: %(coins)s."), {
    name: names[fee_to],
    coins: coins(fee),
  });
  return `${sentence} ${paid}`;
}

/** What a levy did, a sentence for the losses and one for the bonus. @type {(event: GameEvent, names: string[]) => string[]} */
export function levyOutcome({ bonus, lost, gained }, names) {
  /** @type {(amounts: number[], prefix: string) => string[]} */
  const named = (amounts, prefix) =>
    amounts.flatMap((n, seat) => (n ? [`${names[seat]} ${prefix}${n}`] : []));
  const losers = named(lost, "−");
  return [
    losers.length
      ? format(gettext("Half the coins go: %(who)s."), { who: list(losers) })
      : gettext("Nobody has 12 coins or more."),
    format(gettext("For %(bonus)s: %(who)s."), {
      bonus: BONUSES[bonus],
      who: list(named(gained, "+")),
    }),
  ];
}

/** @type {Record<string, string>} */
const SKIPS = {
  no_coins: gettext("%(name)s has no coin for the fee and passes."),
  too_dear: gettext("%(name)s cannot pay for any card in the bay and passes."),
  empty_bay: gettext("%(name)s passes: the bay is empty."),
};

/** @type {Record<string, string>} */
export const YOUR_SKIPS = {
  no_coins: gettext("You passed: taking along costs 1 coin, and you had none."),
  too_dear: gettext("You passed: you could not pay for any card in the bay."),
  empty_bay: gettext("You passed: the bay was empty."),
};

/** @type {Record<string, string>} */
const INCOMES = {
  jam: gettext("%(role)s: %(name)s gets %(coins)s for the jam."),
  empty_bay: gettext("%(role)s: %(name)s gets %(coins)s for the empty bay."),
  full_bay: gettext("%(role)s: %(name)s gets %(coins)s for the full bay."),
};

/** @type {(text: string, event: GameEvent, names: string[], more?: Record<string, string | number>) => string} */
const say = (text, { seat, card }, names, more) =>
  format(text, { name: names[seat], card: card && cardName(card), ...more });

/** @type {Record<string, Wording>} */
const WORDINGS = {
  reshuffle: (e) =>
    format(gettext("The discard is shuffled into a new pile of %(cards)s."), {
      cards: cards(e.cards),
    }),
  reveal: (e, names) => say(gettext("%(name)s reveals %(card)s."), e, names),
  new_mission: (e, names) => say(gettext("New mission: %(card)s."), e, names),
  levy: (e, names) => [gettext("Levy!"), ...levyOutcome(e, names)].join(" "),
  repel: (e, names) => say(gettext("%(name)s repels the %(card)s."), e, names),
  dock: (e, names) => say(gettext("%(name)s lets the %(card)s dock."), e, names),
  jam: (e, names) =>
    say(gettext("Jam! A second %(corporation)s freighter ends the turn of %(name)s."), e, names, {
      corporation: corporationName(e.corporation),
    }),
  income: (e, names) =>
    say(INCOMES[e.why], e, names, { role: ROLES[e.role], coins: coins(e.coins) }),
  stop: (e, names) =>
    say(gettext("%(name)s stops and may take %(cards)s."), e, names, { cards: cards(e.takes) }),
  take,
  mission: (e, names) =>
    say(
      gettext("%(name)s completes the mission %(card)s for %(reward)s, and gives up %(persons)s."),
      e,
      names,
      {
        reward: list([points(e.vp_gained), coins(e.coins)]),
        persons: cardNames(e.give),
      },
    ),
  follow: (e, names) =>
    say(
      gettext("Follow round: the others may each take a card from the bay of %(name)s."),
      e,
      names,
    ),
  pass: (e, names) =>
    say(
      e.follow ? gettext("%(name)s takes nothing along.") : gettext("%(name)s ends the trading."),
      e,
      names,
    ),
  skip: (e, names) => say(SKIPS[e.why], e, names),
  last_round: (e, names) =>
    format(gettext("Last round! At the goal: %(who)s."), {
      who: list(e.seats.map((/** @type {number} */ seat) => names[seat])),
    }),
  turn: (e, names) => say(gettext("Turn %(turn)s: %(name)s."), e, names, { turn: e.turn }),
  end: ({ why, turns }) =>
    format(
      why === "goal"
        ? gettext("The game ends with turn %(turns)s.")
        : gettext("Turn limit: the station closes after %(turns)s turns."),
      { turns },
    ),
};

/** @type {(event: GameEvent, context: import("../types.js").Context) => {text: string, seat?: number} | null} */
export function describe(event, { names }) {
  const text = WORDINGS[event.type]?.(event, names);
  return text ? { text, seat: event.seat } : null;
}

/** @type {Record<string, string>} */
const TIMEOUTS = {
  reveal: gettext("The computer revealed the first card for you."),
  stop: gettext("The computer stopped docking for you."),
  repel: gettext("The computer repelled the freighter for you."),
  take: gettext("The computer chose a card for you: %(card)s."),
  pass: gettext("The computer took nothing for you."),
};

/** @param {import("../types.js").Move} move */
export const describeTimeout = (move) =>
  format(TIMEOUTS[move.do], { card: move.card && cardName(move.card) });
