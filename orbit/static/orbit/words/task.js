/** What to do now, and what taking a card would cost, in words. */

import { format, gettext, ngettext } from "../../lobby/i18n.js";
import { CARDS } from "../facts.js";
import { cardName, coins } from "./terms.js";

/** @typedef {import("../types.js").View} View */

/** @type {Record<string, string>} */
const WATCHING = {
  docking: gettext("%(name)s is docking."),
  drawing: gettext("%(name)s is docking."),
  waiting: gettext("%(name)s may repel the freighter."),
  trading: gettext("%(name)s is trading."),
  follow: gettext("%(name)s may take a card along."),
  over: gettext("The game is over."),
};

/** @type {(view: View, names: string[]) => string} */
function yourTask({ phase, can, waiting, takes, takeable, active }, names) {
  if (waiting) {
    const text = waiting.jams
      ? gettext("A second %(card)s! Repel it, or the bay jams.")
      : gettext("Repel the %(card)s, or let it dock?");
    return format(text, { card: cardName(waiting.card) });
  }
  if (phase === "docking") {
    return can.includes("stop")
      ? gettext("Risk another card, or stop and trade?")
      : gettext("Your turn: reveal the first card.");
  }
  if (phase === "follow") {
    const text = gettext("Take a card along? For that you pay 1 coin to %(name)s.");
    return format(text, { name: names[active] });
  }
  if (!takeable.length) return gettext("Complete a mission, or end your trading.");
  return format(
    ngettext("Take %(n)s card from the bay.", "Take up to %(n)s cards from the bay.", takes),
    { n: takes },
  );
}

/** For one of several people at this device. @type {(view: View, names: string[], name: string) => string} */
function namedTask(view, names, name) {
  if (view.phase === "docking" && !view.waiting && !view.can.includes("stop")) {
    return format(gettext("%(name)s’s turn: reveal the first card."), { name });
  }
  return format(gettext("%(name)s: %(task)s"), { name, task: yourTask(view, names) });
}

/** @type {(view: View, context: import("../types.js").Context) => string} */
export function task(view, { you, toMove, names, replay, shared, drawDue }) {
  if (drawDue) return gettext("The next card is to be drawn.");
  // A game that was given up or aborted ends in the middle of a phase.
  if (toMove === null) return WATCHING.over;
  if (you !== null && view.to_move === you && !replay) {
    return shared ? namedTask(view, names, names[you]) : yourTask(view, names);
  }
  return format(WATCHING[view.phase], { name: names[view.to_move ?? view.active] });
}

/**
 * What taking a card from the bay does to a seat's coins.
 * @param {View} view
 * @param {number} seat
 * @param {number} index its place in the bay
 */
export function offer(view, seat, index) {
  const { amounts, fee } = view.seats[seat];
  const freighter = CARDS[view.bay[index]].type === "freighter";
  const change = (freighter ? amounts[index] : -amounts[index]) - fee;
  const action = format(freighter ? gettext("Take: +%(coins)s") : gettext("Hire for %(coins)s"), {
    coins: coins(Math.abs(change)),
  });
  const working = format(gettext("%(amount)s %(sign)s %(fee)s fee"), {
    amount: amounts[index],
    sign: freighter ? "−" : "+",
    fee,
  });
  return {
    tag: change ? `${change < 0 ? "−" : "+"}${Math.abs(change)}` : "±0",
    action,
    working: fee ? working : "",
  };
}
