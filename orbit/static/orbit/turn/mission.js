/** The mission dialog: whom to give up, and what that gains and loses. */

import { html } from "../../lobby/dom.js";
import { format, gettext } from "../../lobby/i18n.js";
import { cardFace } from "../art/card.js";
import { sign } from "../art/sprites.js";
import { cardButton } from "../board/row.js";
import { cardName, cardNames, coins, list, MOVES, needs, points } from "../words/terms.js";

/**
 * @typedef {import("../types.js").Doable} Doable
 * @typedef {import("../types.js").Payment} Payment
 */

/** The persons who are picked, by their places among those who could go. */
class Pick {
  /** @type {number[]} */
  places = [];

  /**
   * @param {Doable} mission
   * @param {string[]} crew
   */
  constructor({ payments }, crew) {
    this.payments = payments;
    this.persons = crew.filter((id) => payments.some(({ give }) => give.includes(id)));
    for (const id of payments[0].give) {
      this.places.push(this.persons.findIndex((other, place) => other === id && !this.has(place)));
    }
  }

  /** @param {number} place */
  has(place) {
    return this.places.includes(place);
  }

  /** The server's entry for these persons, if they are a way to pay. */
  payment(places = this.places) {
    const give = `${places.map((place) => this.persons[place]).sort()}`;
    return this.payments.find((payment) => `${payment.give}` === give);
  }

  /** Unpicks a person, or picks one, in exchange for another if there are enough. @param {number} place */
  toggle(place) {
    const without = (/** @type {number} */ out) => this.places.filter((other) => other !== out);
    if (this.has(place)) {
      this.places = without(place);
      return;
    }
    const now = this.payment();
    // The server lists the ways to pay from the best down. A swap for a twin changes nothing.
    const rank = (/** @type {number[]} */ places) => {
      const payment = /** @type {Payment} */ (this.payment(places));
      return payment === now ? this.payments.length : this.payments.indexOf(payment);
    };
    const [swap] = this.places
      .map((out) => [...without(out), place])
      .filter((places) => this.payment(places))
      .sort((a, b) => rank(a) - rank(b));
    this.places = swap ?? [...this.places, place];
  }
}

/** @type {(mission: Doable, payment: Payment | undefined, vp: number) => Node[]} */
function balance(mission, payment, vp) {
  if (!payment) {
    const text = gettext("Pick exactly: %(needs)s. An android stands in for any.");
    return [html("p", { "data-mood": "bad" }, format(text, { needs: needs(mission.card) }))];
  }
  const reward = list([points(mission.vp), coins(mission.coins)]);
  const loss = { persons: cardNames(payment.give), points: points(payment.vp_lost) };
  return [
    html("p", { "data-mood": "good" }, format(gettext("You gain %(reward)s."), { reward })),
    html(
      "p",
      { "data-mood": "bad" },
      format(gettext("You lose %(persons)s, worth %(points)s."), loss),
    ),
    html(
      "p",
      { class: "o-after" },
      sign("points"),
      format(gettext("Victory points: %(before)s → %(after)s"), {
        before: vp,
        after: payment.vp_after,
      }),
    ),
  ];
}

/** @type {(mission: Doable, seat: import("../types.js").Seat, send: (move: import("../types.js").Move) => void) => Node[]} */
function form(mission, seat, send) {
  const pick = new Pick(mission, seat.crew);
  const slots = pick.persons.map(cardButton);
  const outcome = html("div", { class: "o-balance", role: "status" });
  const confirm = html(
    "button",
    { type: "button", class: "button primary large wide", "data-move": "mission", autofocus: true },
    MOVES.mission,
  );

  function paint() {
    const payment = pick.payment();
    slots.forEach((slot, place) => {
      slot.ariaPressed = `${pick.has(place)}`;
    });
    outcome.replaceChildren(...balance(mission, payment, seat.vp));
    confirm.ariaDisabled = `${!payment}`;
  }
  slots.forEach((slot, place) => {
    slot.addEventListener("click", () => {
      pick.toggle(place);
      paint();
    });
  });
  confirm.addEventListener("click", () => {
    const payment = pick.payment();
    if (payment) send({ do: "mission", card: mission.card, give: payment.give });
  });
  paint();

  const prompt = gettext("Whom do you give up? Tap a person to swap.");
  return [
    html("div", { class: "o-deal" }, cardFace(mission.card), outcome),
    html(
      "div",
      { class: "o-give", role: "group", "aria-label": prompt },
      html("p", {}, prompt),
      html("div", { class: "o-spread" }, slots),
    ),
    confirm,
  ];
}

/**
 * @param {import("../types.js").View} view
 * @param {string | undefined} first the mission to begin with
 * @param {(move: import("../types.js").Move) => void} send
 */
export function missionSheet({ doable, seats, active }, first, send) {
  const body = html("div", { class: "o-mission-form" });
  const tabs = doable.map((mission) =>
    html("button", { type: "button", onclick: () => open(mission) }, cardName(mission.card)),
  );

  /** @param {Doable} mission */
  function open(mission) {
    tabs.forEach((tab, index) => {
      tab.ariaPressed = `${doable[index] === mission}`;
    });
    body.replaceChildren(...form(mission, seats[active], send));
  }
  open(doable.find(({ card }) => card === first) ?? doable[0]);
  return html(
    "div",
    { class: "o-sheet o-mission" },
    tabs.length > 1 && html("div", { class: "switcher" }, tabs),
    body,
  );
}
