/** The mission dialog: whom to give up, and what that gains and loses. */

import { html } from "../../lobby/dom.js";
import { format, gettext } from "../../lobby/i18n.js";
import { cardFace } from "../art/card.js";
import { sign } from "../art/sprites.js";
import { cardButton } from "../board/row.js";
import { cardName, cardNames, coins, list, MOVES, needs, points } from "../words/terms.js";
import { Pick } from "./pick.js";

/**
 * @typedef {import("../types.js").Doable} Doable
 * @typedef {import("../types.js").Payment} Payment
 */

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
