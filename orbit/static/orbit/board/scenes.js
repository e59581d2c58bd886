/** How each event is shown. A scene brings the shown view up to date, and takes the event's time. */

import { format, gettext } from "../../lobby/i18n.js";
import { CARDS } from "../facts.js";
import { levyOutcome, YOUR_SKIPS } from "../words/log.js";
import { cardName, cards, coins, corporationName, list, needs, points } from "../words/terms.js";
import { spot } from "./effects.js";

/** @typedef {(event: import("../types.js").GameEvent, show: import("../show.js").Show) => void | Promise<void>} Scene */

/** @type {(items: string[], item: string) => void} */
function remove(items, item) {
  items.splice(items.indexOf(item), 1);
}

/** @type {Scene} */
function reveal({ card, pile, to, ms }, show) {
  const { view, board, effects } = show;
  board.note.hidden = true; // it was about the bay before
  view.pile = pile;
  if (to === "bay") view.bay.push(card);
  if (to === "waiting" || to === "jam") view.waiting = { card, jams: to === "jam", amount: 0 };
  show.paint(ms / 2);
  const aside = to === "levy" || to === "missions";
  const slot = aside ? show.present(card) : board.bay.slots[board.bay.slots.length - 1];
  if (!aside) board.bay.bringIntoView(slot);
  effects.card(card, board.pile.getBoundingClientRect(), slot, ms * 0.9, { flip: true });
}

/** @type {Scene} */
async function newMission({ card, ms }, show) {
  const face = show.proclaim(
    "mission",
    gettext("New mission"),
    [`${cardName(card)}: ${needs(card)}`],
    card,
  );
  await show.wait(ms * 0.72);
  const from = face.getBoundingClientRect();
  show.clearBanner();
  show.view.missions.push(card);
  show.paint(ms * 0.2);
  const slot = /** @type {HTMLElement} */ (show.board.missions.find(card));
  show.board.missions.bringIntoView(slot);
  show.effects.card(card, from, slot, ms * 0.28);
}

/** @type {Scene} */
async function levy(event, show) {
  const { card, lost, gained, ms } = event;
  const face = show.proclaim("levy", gettext("Levy"), levyOutcome(event, show.context.names), card);
  const office = face.getBoundingClientRect();
  for (const seat of show.view.seats.keys()) show.pay(seat, -lost[seat], office, ms * 0.35);
  await show.wait(ms * 0.4);
  for (const seat of show.view.seats.keys()) show.pay(seat, gained[seat], office, ms * 0.35);
  show.view.discard += 1;
}

/** @type {Scene} */
async function jam({ corporation, cards: lost, ms }, show) {
  const { board, effects } = show;
  for (const slot of board.bay.slots) {
    const card = CARDS[slot.dataset.card ?? ""];
    if (card.type !== "freighter" || card.corporation !== corporation) continue;
    slot.toggleAttribute("data-jammed", true);
    effects.burst(slot.getBoundingClientRect(), ms * 0.35);
  }
  const cause = format(gettext("A second %(corporation)s freighter: nobody takes anything."), {
    corporation: corporationName(corporation),
  });
  show.proclaim("jam", gettext("Jam!"), [cause]);
  effects.shake(board.bay.element, ms * 0.45);
  await show.wait(ms * 0.72);
  show.sweep(lost.length, ms * 0.28);
}

/** @type {Scene} */
function take({ seat, card, index, amount, fee, fee_to, vp, lasers, ms }, show) {
  const { view, board, effects } = show;
  // Equal cards are one move to the rules, but the one that was pressed should be the one to fly.
  const slot =
    show.pressed?.dataset.card === card && show.pressed?.isConnected
      ? show.pressed
      : board.bay.slots[index];
  board.bay.bringIntoView(slot);
  const from = slot.getBoundingClientRect();
  const hired = CARDS[card].type === "person";
  board.bay.release(slot);
  view.bay.splice(index, 1);
  view.takes -= 1;
  if (hired) view.seats[seat].crew = [...view.seats[seat].crew, card].sort();
  else view.discard += 1;
  show.paint(ms / 2);
  effects.card(card, from, hired ? show.home(seat, card) : spot(board.discard, 24), ms * 0.8);
  show.pay(seat, hired ? -amount : amount, from, ms * 0.9, -fee);
  if (fee) show.pay(fee_to, fee, show.purseOf(seat), ms * 0.9);
  Object.assign(view.seats[seat], { vp, lasers });
}

/** @type {Scene} */
async function mission({ seat, card, give, coins: reward, vp_gained, vp, ms }, show) {
  const { view, effects } = show;
  const owner = view.seats[seat];
  const gain = `${show.context.names[seat]}: ${list([points(vp_gained), coins(reward)])}`;
  const start = /** @type {HTMLElement} */ (show.board.missions.find(card)).getBoundingClientRect();
  const face = show.proclaim("mission", gettext("Mission completed"), [gain], card);
  const stage = face.getBoundingClientRect();
  effects.card(card, start, face, ms * 0.2);
  for (const person of give) {
    const home = show.home(seat, person);
    effects.card(
      person,
      home instanceof DOMRect ? home : home.getBoundingClientRect(),
      stage,
      ms * 0.45,
    );
    remove(owner.crew, person);
    show.paint(ms * 0.2);
  }
  remove(view.missions, card);
  view.discard += give.length;
  show.paint(ms * 0.2);
  await show.wait(ms * 0.7);
  show.clearBanner();
  owner.missions.push(card);
  owner.vp = vp;
  show.paint(ms * 0.2);
  effects.card(card, stage, show.home(seat, card), ms * 0.3);
  show.pay(seat, reward, stage, ms * 0.3);
}

/** @type {Record<string, Scene>} */
export const SCENES = {
  reveal,
  new_mission: newMission,
  levy,
  jam,
  take,
  mission,

  reshuffle({ cards: count, ms }, show) {
    const { board } = show;
    const size = format(gettext("The new pile has %(cards)s."), { cards: cards(count) });
    show.proclaim("plain", gettext("Reshuffle"), [size]);
    show.effects.shuffle(spot(board.discard, 24), board.pile.getBoundingClientRect(), ms);
    Object.assign(show.view, { pile: count, discard: 0 });
  },

  repel({ card, ms }, show) {
    const { board, view } = show;
    const slot = board.bay.slots[view.bay.length];
    show.effects.shoot(
      card,
      slot.getBoundingClientRect(),
      board.window.getBoundingClientRect(),
      ms,
    );
    view.waiting = null;
    view.discard += 1;
    slot.style.visibility = "hidden";
  },

  dock({ card, jams }, show) {
    if (jams) return;
    show.view.bay.push(card);
    show.view.waiting = null;
    show.paint();
  },

  income({ seat, coins: amount, ms }, show) {
    show.pay(seat, amount, show.board.bay.element.getBoundingClientRect(), ms);
  },

  stop({ takes }, show) {
    Object.assign(show.view, { phase: "trading", takes });
    show.paint();
  },

  follow(_, show) {
    show.view.phase = "follow";
  },

  skip({ seat, why }, { board, context }) {
    if (seat !== context.you || context.replay || context.shared) return;
    board.note.textContent = YOUR_SKIPS[why];
    board.note.hidden = false;
  },

  clear({ cards: rest, ms }, show) {
    show.sweep(rest.length, ms);
  },

  last_round(_, show) {
    show.view.last_round = true;
    show.proclaim("last", gettext("Last round"), [
      gettext("The round is played out, so that all have had as many turns."),
    ]);
    show.paint();
  },

  turn({ seat, turn }, show) {
    Object.assign(show.view, { active: seat, turns: turn - 1, phase: "docking" });
  },

  end(_, { board }) {
    board.note.hidden = true;
  },
};
