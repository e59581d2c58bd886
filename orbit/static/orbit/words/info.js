/** What a card does, and what it means for you now. All facts come from the view. */

import { format, gettext, ngettext } from "../../lobby/i18n.js";
import { CARDS } from "../facts.js";
import { cardName, coins, corporationName, lasers, list, nextRisk } from "./terms.js";

/**
 * @typedef {import("../types.js").View} View
 * @typedef {import("../types.js").Context} Context
 * @typedef {[mood: "good" | "bad" | "plain", text: string]} Line
 */

const VOLUNTEER = gettext("Can be given up for a mission.");
const ARMED = gettext(
  "Gives you %(lasers)s. With enough lasers you may repel a freighter; they are never used up.",
);

/** @type {Record<string, string>} */
const EFFECTS = {
  freighter: gettext(
    "Brings its coins to whoever takes it. A second %(corporation)s freighter in the bay causes a jam.",
  ),
  mission: gettext(
    "Give up these persons in your own turn to complete it. An android stands in for any of them.",
  ),
  guard: ARMED,
  mercenary: ARMED,
  trader: gettext("Every %(corporation)s freighter that you take brings 1 coin more."),
  boss: gettext("In your own turn you may take 1 card more."),
  broker: gettext("Every person costs you 1 coin less."),
  dockmaster: gettext(
    "You get 2 coins whenever your time to take begins with 5 or more cards in the bay.",
  ),
  scavenger: gettext(
    "You get 1 coin at every jam, and 1 whenever another player leaves you an empty bay.",
  ),
  pilot: VOLUNTEER,
  colonist: VOLUNTEER,
  scientist: VOLUNTEER,
  android: gettext("Can be given up for a mission in place of a pilot, a colonist or a scientist."),
};

/** @type {(id: string, place: string) => string} */
export function effect(id, place) {
  const card = CARDS[id];
  if (place === "crew" && card.type === "mission")
    return gettext("This mission is completed. Its victory points stay.");
  return format(EFFECTS[card.role ?? card.type], {
    corporation: card.corporation && corporationName(card.corporation),
    lasers: lasers(card.lasers ?? 0),
  });
}

/** @type {(id: string, amount: number) => Line} */
function brings(id, amount) {
  const text =
    amount > CARDS[id].coins
      ? gettext("With your traders it brings you %(coins)s.")
      : gettext("It brings you %(coins)s.");
  return ["good", format(text, { coins: coins(amount) })];
}

/** @type {(id: string, seat: import("../types.js").Seat, able: boolean) => Line} */
function repelling(id, seat, able) {
  if (CARDS[id].defence === null) return ["bad", gettext("No laser can repel it.")];
  const text = able
    ? gettext("With %(lasers)s you could repel it when it is revealed.")
    : gettext("With %(lasers)s you could not repel it.");
  return [able ? "good" : "bad", format(text, { lasers: lasers(seat.lasers) })];
}

/** Whether you can pay for the person at this place. @type {(view: View, you: number, index: number) => Line[]} */
function paying({ seats, active, takes, bay }, you, index) {
  const { amounts, fee, coins: have, income, affords, affords_with_income } = seats[you];
  const figures = { cost: coins(amounts[index] + fee), have, income: coins(income) };
  /** @type {(mood: Line[0], text: string) => Line} */
  const line = (mood, text) => [mood, format(text, figures)];
  if (affords.includes(index))
    return [line("good", gettext("You can pay: it costs you %(cost)s, and you have %(have)s."))];
  if (affords_with_income.includes(index)) {
    const text =
      you === active
        ? gettext(
            "You can pay once you stop: it costs you %(cost)s, you have %(have)s, and the full bay brings you %(income)s.",
          )
        : gettext(
            "You can pay if the bay stays this full: it costs you %(cost)s, you have %(have)s, and the full bay brings you %(income)s.",
          );
    return [line("good", text)];
  }
  const text = income
    ? gettext(
        "You cannot pay: it costs you %(cost)s, you have %(have)s, and the full bay brings you only %(income)s.",
      )
    : gettext("You cannot pay: it costs you %(cost)s, and you have %(have)s.");
  const lines = [line("bad", text)];
  if (you === active && takes > 1 && bay.some((id) => CARDS[id].type === "freighter"))
    lines.push(line("plain", gettext("Take a freighter first, and you have more coins.")));
  return lines;
}

/** @type {(seat: import("../types.js").Seat, index: number) => Line[]} */
function payingTheFee({ affords, affords_with_income }, index) {
  if (affords.includes(index)) return [];
  return affords_with_income.includes(index)
    ? [["plain", gettext("If the bay stays this full, it brings you the coin for the fee.")]]
    : [["bad", gettext("You have no coin for the fee.")]];
}

/** @type {(id: string, view: View, you: number, names: string[]) => Line[]} */
function inBay(id, view, you, names) {
  const seat = view.seats[you];
  const index = view.bay.indexOf(id);
  if (index < 0) return [];
  if (!seat.may_take) return [["plain", gettext("You may take nothing more from this bay.")]];
  const { type, role } = CARDS[id];
  /** @type {(text: string) => Line[]} */
  const fee = (text) =>
    seat.fee ? [["plain", format(text, { coins: coins(seat.fee), name: names[view.active] })]] : [];
  if (type === "freighter") {
    return [
      brings(id, seat.amounts[index]),
      ...fee(gettext("Of that, %(coins)s goes to %(name)s as a fee.")),
      repelling(id, seat, seat.repels.includes(index)),
      ...payingTheFee(seat, index),
    ];
  }
  const enabling = gettext("Makes the mission %(card)s possible for you.");
  /** @type {Line[]} */
  const missions = (seat.enables[role] ?? []).map((mission) => [
    "good",
    format(enabling, { card: cardName(mission) }),
  ]);
  return [
    ...paying(view, you, index),
    ...fee(gettext("That includes a fee of %(coins)s to %(name)s.")),
    ...(seat.turn_left ? missions : []),
  ];
}

/** @type {(view: View, you: number) => Line[]} */
function whileWaiting({ waiting, active, seats }, you) {
  if (!waiting || active !== you) return [];
  const able = format(gettext("With %(lasers)s you can repel it now."), {
    lasers: lasers(seats[you].lasers),
  });
  return [
    ["good", able],
    waiting.jams
      ? ["bad", gettext("If it docks, the bay jams.")]
      : brings(waiting.card, waiting.amount),
  ];
}

/** @type {(id: string, view: View, context: Context) => Line[]} */
function openMission(id, view, { you, names }) {
  // A mission that is just being shown is not in the view yet.
  if (!view.missions.includes(id) || view.phase === "over") return [];
  /** @type {Line[]} */
  const lines = [];
  const own = you === null ? null : view.seats[you];
  const n = own?.lacks[view.missions.indexOf(id)];
  if (own && !own.turn_left) lines.push(["bad", gettext("You have no turn left for it.")]);
  else if (n === 0) lines.push(["good", gettext("Your crew can complete it in your turn.")]);
  else if (n)
    lines.push([
      "plain",
      format(ngettext("You still lack %(n)s person.", "You still lack %(n)s persons.", n), { n }),
    ]);
  const rivals = names.filter((_, index) => {
    const seat = view.seats[index];
    return seat !== own && seat.turn_left && seat.ready.includes(id);
  });
  if (rivals.length) {
    const text = ngettext(
      "%(who)s could complete it already.",
      "%(who)s could each complete it already.",
      rivals.length,
    );
    lines.push(["bad", format(text, { who: list(rivals) })]);
  } else if (names.length > 1) lines.push(["plain", gettext("No rival could complete it yet.")]);
  return lines;
}

/** @type {(id: string, place: string, view: View, context: Context) => Line[]} */
export function meaning(id, place, view, context) {
  const { you, names } = context;
  if (place === "missions") return openMission(id, view, context);
  if (you === null) return [];
  if (place === "waiting") return whileWaiting(view, you);
  if (place === "bay") return inBay(id, view, you, names);
  return [];
}

/** @type {(view: View, you: number | null) => Line[]} */
export function pileLines(view, you) {
  /** @type {Line[]} */
  const lines = [];
  const risk = nextRisk(view);
  const n = view.waiting ? 0 : risk?.repellable;
  if (n) {
    const text = ngettext(
      "%(n)s more freighter would jam, but can be repelled.",
      "%(n)s more freighters would jam, but can be repelled.",
      n,
    );
    lines.push(["good", format(text, { n })]);
  }
  if (view.phase === "over") return lines;
  if (view.risk.reshuffle)
    lines.push(["plain", gettext("The pile is empty: the discard is shuffled first.")]);
  if (you !== null && view.seats[you].levy) {
    const text = gettext("A levy would cost you %(coins)s.");
    lines.push(["bad", format(text, { coins: coins(view.seats[you].levy) })]);
  }
  return lines;
}
