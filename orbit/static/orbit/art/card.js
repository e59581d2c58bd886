/** A card's face. Coins stand top left, vp top right, price bottom left, defence bottom right. */

import { html } from "../../lobby/dom.js";
import { CARDS } from "../facts.js";
import { printedName } from "../words/terms.js";
import { badge, portrait, scene, sign, signs } from "./sprites.js";

/** @typedef {Required<import("../facts.js").Facts>} Facts */

/** @type {Record<string, (card: Facts) => (Node | string)[]>} */
const ABILITIES = {
  guard: (card) => signs("laser", card.lasers),
  mercenary: (card) => signs("laser", card.lasers),
  trader: (card) => [sign(card.corporation), "+", sign("coins")],
  boss: () => ["+1", sign("card")],
  broker: () => [sign("price"), "−1"],
  dockmaster: () => ["5+", sign("card"), badge("coin", 2)],
  scavenger: () => [sign("jam"), "+", sign("coins")],
  pilot: () => [sign("pilot")],
  colonist: () => [sign("colonist")],
  scientist: () => [sign("scientist")],
  android: () => ["pilot", "colonist", "scientist"].map(sign),
};

/** @type {Record<string, (card: Facts, id: string) => {art: Node, strip: (Node | string)[], corners: Node[]}>} */
const PARTS = {
  freighter: (card) => ({
    art: scene(card.corporation),
    strip: [sign(card.corporation)],
    corners: [badge("coin", card.coins), badge("defence", card.defence ?? "∞")],
  }),
  person: (card) => ({
    art: portrait(card.role),
    strip: ABILITIES[card.role](card),
    corners: [badge("price", card.price), badge("vp", card.vp)],
  }),
  mission: (card, id) => ({
    art: scene(id),
    strip: card.needs.map(sign),
    corners: [badge("coin", card.coins), badge("vp", card.vp)],
  }),
  levy: (card) => ({
    art: scene("levy"),
    strip: card.bonus === "most_lasers" ? ["▲", sign("laser")] : ["▼", sign("points")],
    corners: [badge("coin", 1)],
  }),
};

/** @param {Facts} card */
const themeOf = (card) => ({
  "data-type": card.type,
  "data-theme-of": card.corporation ?? card.role ?? card.type,
});

/** A card's picture alone, for where its face would be too small to read. @param {string} id */
export function cardPicture(id) {
  const card = CARDS[id];
  const picture = html("span", { class: "o-picture" }, PARTS[card.type](card, id).art);
  return html("span", { class: "o-thumb", ...themeOf(card) }, picture);
}

/** @param {string} id */
export function cardFace(id) {
  const card = CARDS[id];
  const { art, strip, corners } = PARTS[card.type](card, id);
  const name = printedName(id);
  return html(
    "span",
    {
      class: "o-card",
      ...themeOf(card),
      "aria-hidden": "true",
      style: { "--letters": name.length },
    },
    html("span", { class: "o-picture" }, art),
    html("span", { class: "o-name" }, name),
    html("span", { class: "o-strip" }, strip),
    corners,
  );
}

export function cardBack() {
  return html("span", { class: "o-card o-back", "aria-hidden": "true" }, scene("back"));
}
