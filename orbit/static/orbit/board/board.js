/** The station window with pile, missions and bay, and the crew's panel under it. */

import { html } from "../../lobby/dom.js";
import { update } from "../../lobby/frame/controls.js";
import { format, gettext, ngettext } from "../../lobby/i18n.js";
import { cardBack } from "../art/card.js";
import { figure, sign } from "../art/sprites.js";
import { CARDS, CORPORATIONS } from "../facts.js";
import { purse } from "../panels/seats.js";
import { cards, corporationName, list, SCENARIOS } from "../words/terms.js";
import { Row } from "./row.js";

/**
 * @typedef {import("../types.js").View} View
 * @typedef {import("../types.js").Context} Context
 */

/** @type {(view: View, context: Context) => (Node | false)[]} */
function status(view, { kind }) {
  const alone = view.seats.length === 1;
  const turn = view.phase === "over" ? view.turns : view.turns + 1;
  const count = alone ? gettext("Turn %(turn)s of %(limit)s") : gettext("Turn %(turn)s");
  const goal = view.need_mission
    ? gettext("Goal: %(goal)s victory points and a mission")
    : gettext("Goal: %(goal)s victory points");
  return [
    html("b", { class: "o-turn" }, format(count, { turn, limit: view.turn_limit })),
    (alone || kind?.is_daily === true) &&
      html("span", { class: "o-scenario" }, SCENARIOS[view.scenario]),
    view.last_round && view.phase !== "over"
      ? html("strong", { class: "o-last-round" }, gettext("Last round"))
      : html("span", { class: "o-goal" }, format(goal, { goal: view.goal })),
  ];
}

/** One light for each corporation, lit while its freighter is docked. @param {View} view */
function lights(view) {
  const freighters = view.bay.map((id) => CARDS[id]).filter((card) => card.type === "freighter");
  const docked = freighters.map((card) => card.corporation);
  const label = docked.length
    ? format(gettext("Docked: %(names)s"), { names: list(docked.map(corporationName)) })
    : gettext("No freighter is docked.");
  return html(
    "span",
    { class: "o-lights", role: "img", "aria-label": label, title: label },
    CORPORATIONS.filter((name) => !view.without.includes(name)).map((name) =>
      html("span", { "data-theme-of": name, "data-lit": docked.includes(name) }, sign(name)),
    ),
  );
}

/** @param {View} view */
function takes({ phase, bay, takes: n }) {
  if (phase === "over") return "";
  if (phase === "docking" && !bay.length) return gettext("No freighter is docked.");
  if (phase === "follow") return gettext("Take 1 card, for a fee");
  const text =
    phase === "trading"
      ? ngettext("%(n)s card left to take", "%(n)s cards left to take", n)
      : ngettext("Stopping allows %(n)s card", "Stopping allows %(n)s cards", n);
  return format(text, { n });
}

export class Board {
  bay = new Row("bay", gettext("Docking bay"), gettext("The bay is empty"));
  missions = new Row("missions", gettext("Open missions"), gettext("No open mission"));
  crew = new Row("crew", gettext("Crew"), gettext("Nobody hired yet"));
  pile = html("button", { type: "button", class: "o-slot o-pile" }, cardBack(), html("b"));
  discard = html("span", { class: "o-discard" });
  purse = html("div", { class: "o-purse" });
  note = html("p", { class: "o-note", hidden: true });
  #status = html("p", { class: "o-status" });
  #ledge = html("p", { class: "o-ledge" });
  #owner = html("h2", { class: "o-owner" });

  /** @param {{missionButton: Node, lastMoves: Node}} guests */
  constructor({ missionButton, lastMoves }) {
    this.window = html(
      "div",
      { class: "o-window" },
      html("div", { class: "o-head" }, this.#status, lastMoves),
      html(
        "div",
        { class: "o-shelf" },
        this.pile,
        this.discard,
        missionButton,
        this.missions.element,
      ),
      this.bay.element,
      this.#ledge,
      this.note,
    );
    this.panel = html("div", { class: "o-panel" }, this.#owner, this.purse, this.crew.element);
  }

  /**
   * @param {View} view
   * @param {Context} context
   * @param {number} [ms] how long cards take to slide to their places
   */
  paint(view, context, ms = 0) {
    const bay = view.waiting ? [...view.bay, view.waiting.card] : view.bay;
    this.bay.set(bay, ms);
    this.bay.slots.forEach((slot, index) => {
      slot.toggleAttribute("data-waiting", index === view.bay.length);
    });
    this.missions.set(view.missions, ms);
    this.#paintPile(view);
    this.#paintCrew(view, context, ms);
    update(this.#status, status(view, context));
    update(this.#ledge, [lights(view), html("span", { class: "o-takes" }, takes(view))]);
    this.window.dataset.phase = view.phase;
    this.window.toggleAttribute("data-long-head", view.need_mission || view.seats.length > 2);
  }

  /** @param {View} view */
  #paintPile({ pile, discard }) {
    this.pile.ariaLabel = format(gettext("Pile: %(cards)s"), { cards: cards(pile) });
    this.pile.dataset.count = `${pile}`;
    update(this.pile.children[1], [`${pile}`]);
    const words = format(gettext("Discard: %(cards)s"), { cards: cards(discard) });
    update(this.discard, [figure("card", discard, words), html("span", {}, gettext("Discard"))]);
  }

  /** @type {(view: View, context: Context, ms: number) => void} */
  #paintCrew(view, { you, names, shared }, ms) {
    const owner = you ?? view.active;
    const seat = view.seats[owner];
    this.#owner.textContent =
      you === null || shared
        ? format(gettext("Crew of %(name)s"), { name: names[owner] })
        : gettext("Your crew");
    update(this.purse, purse(seat));
    this.crew.set([...seat.crew, ...seat.missions], ms);
  }
}
