/** The card info: picture, values, effect, and what the card means for you now. */

import { html } from "../../lobby/dom.js";
import { format, gettext, ngettext } from "../../lobby/i18n.js";
import { cardBack, cardFace } from "../art/card.js";
import { CARDS } from "../facts.js";
import {
  cardName,
  cards,
  coins,
  corporationName,
  lasers,
  list,
  percent,
  values,
} from "../words/terms.js";
import { riskSentence } from "./gauge.js";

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

/** @param {string} id */
function effect(id) {
  const card = CARDS[id];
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

/** @type {(id: string, view: View, you: number, names: string[]) => Line[]} */
function inBay(id, view, you, names) {
  const seat = view.seats[you];
  const index = view.bay.indexOf(id);
  if (index < 0) return [];
  const card = CARDS[id];
  const able = seat.affords.includes(index);
  /** @type {Line[]} */
  const lines = [];
  if (card.type === "freighter") {
    lines.push(brings(id, seat.amounts[index]), repelling(id, seat, seat.repels.includes(index)));
    if (!able) lines.push(["bad", gettext("You have no coin for the fee.")]);
  } else {
    const text = able
      ? gettext("You can pay: it costs you %(cost)s, and you have %(have)s.")
      : gettext("You cannot pay: it costs you %(cost)s, and you have %(have)s.");
    lines.push([
      able ? "good" : "bad",
      format(text, { cost: coins(seat.amounts[index] + seat.fee), have: seat.coins }),
    ]);
    for (const mission of seat.enables[card.role] ?? []) {
      lines.push([
        "good",
        format(gettext("Makes the mission %(card)s possible for you."), {
          card: cardName(mission),
        }),
      ]);
    }
  }
  if (seat.fee) {
    const text =
      card.type === "freighter"
        ? gettext("Of that, %(coins)s goes to %(name)s as a fee.")
        : gettext("That includes a fee of %(coins)s to %(name)s.");
    lines.splice(1, 0, [
      "plain",
      format(text, { coins: coins(seat.fee), name: names[view.active] }),
    ]);
  }
  return lines;
}

/** @type {(view: View, you: number) => Line[]} */
function atTheGate({ waiting, active, seats }, you) {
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
  /** @type {Line[]} */
  const lines = [];
  const n = you === null ? undefined : view.seats[you].lacks[view.missions.indexOf(id)];
  if (n === 0) lines.push(["good", gettext("Your crew can complete it in your turn.")]);
  if (n)
    lines.push([
      "plain",
      format(ngettext("You still lack %(n)s person.", "You still lack %(n)s persons.", n), { n }),
    ]);
  const rivals = names.filter((_, seat) => seat !== you && view.seats[seat].ready.includes(id));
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
function meaning(id, place, view, context) {
  const { you, names } = context;
  if (place === "missions") return openMission(id, view, context);
  if (you === null) return [];
  if (place === "waiting") return atTheGate(view, you);
  if (place === "bay") return inBay(id, view, you, names);
  return [];
}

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
  const done = place === "crew" && CARDS[id].type === "mission";
  const text = done ? gettext("This mission is completed. Its victory points stay.") : effect(id);
  return sheet(cardFace(id), cardName(id), values(id), text, meaning(id, place, view, context));
}

/** @type {(view: View, context: Context) => HTMLElement} */
export function pileInfo({ risk, pile, discard, seats }, { you }) {
  /** @type {Line[]} */
  const lines = [];
  const n = risk.repellable;
  if (n) {
    const text = ngettext(
      "%(n)s more freighter would jam, but can be repelled.",
      "%(n)s more freighters would jam, but can be repelled.",
      n,
    );
    lines.push(["good", format(text, { n })]);
  }
  if (risk.reshuffle)
    lines.push(["plain", gettext("The pile is empty: the discard is shuffled first.")]);
  if (you !== null && seats[you].levy) {
    lines.push([
      "bad",
      format(gettext("A levy would cost you %(coins)s."), { coins: coins(seats[you].levy) }),
    ]);
  }
  /** @type {[string, string][]} */
  const facts = [
    [gettext("Jam risk"), percent(risk)],
    [gettext("Pile"), cards(pile)],
    [gettext("Discard"), cards(discard)],
  ];
  return sheet(cardBack(), gettext("Pile"), facts, riskSentence(risk), lines);
}
