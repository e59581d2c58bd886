/** The game's vocabulary in the reader's language: amounts, names and what cards do. */

import { format, gettext, ngettext, pgettext } from "../../lobby/i18n.js";
import { CARDS } from "../facts.js";

const language = document.documentElement.lang || "en";

/** A line never breaks between a number and its unit. @type {(text: string, n: number) => string} */
const amount = (text, n) => format(text, { n }).replace(" ", "\u00a0");

/** @type {(n: number) => string} */
export const coins = (n) => amount(ngettext("%(n)s coin", "%(n)s coins", n), n);

/** @type {(n: number) => string} */
export const points = (n) => amount(ngettext("%(n)s victory point", "%(n)s victory points", n), n);

/** @type {(n: number) => string} */
export const lasers = (n) => amount(ngettext("%(n)s laser", "%(n)s lasers", n), n);

/** @type {(n: number) => string} */
export const cards = (n) => amount(ngettext("%(n)s card", "%(n)s cards", n), n);

/** @type {(items: string[]) => string} */
export const list = (items) => new Intl.ListFormat(language).format(items);

/** @type {(n: number) => string} */
export const decimal = (n) =>
  n.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @type {(n: number) => string} */
export const signed = (n) => `${n < 0 ? "−" : "+"}${decimal(Math.abs(n))}`;

/**
 * The jam risk as a percentage. Rounding never turns a risk into none, or into a certainty.
 * @param {{jam: number, of: number}} risk
 */
export function percent({ jam, of }) {
  const share = jam ? jam / of : 0;
  const shown = share > 0 && share < 1 ? Math.min(0.99, Math.max(0.01, share)) : share;
  return shown.toLocaleString(language, { style: "percent" });
}

/** @type {(risk: import("../types.js").Risk) => string} */
export const riskSentence = (risk) =>
  format(gettext("Jam risk with the next card: %(percent)s (%(jam)s of %(of)s cards)."), {
    percent: percent(risk),
    jam: risk.jam,
    of: risk.of,
  });

/**
 * The risk of this turn's next card: after repelling if a freighter waits, and null after docking.
 * @param {import("../types.js").View} view
 */
export const nextRisk = ({ phase, risk, risk_after }) =>
  risk_after?.repel ?? (phase === "docking" ? risk : null);

/** @param {import("../types.js").View} view */
export function riskSentences(view) {
  const [risk, docked] = [nextRisk(view), view.risk_after?.dock];
  if (!risk) return [gettext("Nobody is docking.")];
  if (!view.waiting) return [riskSentence(risk)];
  /** @type {(text: string, risk: import("../types.js").Risk) => string} */
  const say = (text, risk) => format(text, { percent: percent(risk) });
  return [
    say(gettext("If the freighter is repelled, the jam risk is %(percent)s."), risk),
    docked
      ? say(gettext("If it docks, the jam risk is %(percent)s."), docked)
      : gettext("If it docks, the bay jams."),
  ];
}

/** @type {(name: string) => string} */
export const corporationName = (name) => name[0].toUpperCase() + name.slice(1);

/** @type {Record<string, string>} */
export const ROLES = {
  guard: gettext("Guard"),
  mercenary: gettext("Mercenary"),
  trader: gettext("Trader"),
  boss: gettext("Boss"),
  broker: gettext("Broker"),
  dockmaster: gettext("Dockmaster"),
  scavenger: gettext("Scavenger"),
  pilot: gettext("Pilot"),
  colonist: gettext("Colonist"),
  scientist: gettext("Scientist"),
  android: gettext("Android"),
};

/** @type {Record<string, string>} */
const MISSIONS = {
  "mission-convoy": gettext("Convoy"),
  "mission-probe": gettext("Probe"),
  "mission-outpost": gettext("Outpost"),
  "mission-ark": gettext("Ark"),
  "mission-terraforming": gettext("Terraforming"),
  "mission-deep-space": gettext("Deep Space"),
};

/** @type {Record<string, string>} */
export const BONUSES = {
  most_lasers: gettext("most lasers"),
  fewest_vp: gettext("fewest victory points"),
};

/** The name printed on a card. @param {string} id */
export function printedName(id) {
  const card = CARDS[id];
  if (card.type === "freighter") return corporationName(card.corporation);
  if (card.type === "person") return ROLES[card.role];
  return card.type === "mission" ? MISSIONS[id] : gettext("Levy");
}

/** The name that tells a card from the other kinds. @param {string} id */
export function cardName(id) {
  const card = CARDS[id];
  if (card.type === "levy") return `${printedName(id)} (${BONUSES[card.bonus]})`;
  if (!card.corporation) return printedName(id);
  const text =
    card.type === "freighter" ? gettext("%(name)s freighter") : gettext("%(name)s trader");
  return format(text, { name: corporationName(card.corporation) });
}

/** A list that names each thing once: "2 × Pilot and Colonist". @param {string[]} names */
function tally(names) {
  return list(
    [...new Set(names)].map((name) => {
      const n = names.filter((other) => other === name).length;
      return n > 1 ? `${n}\u00a0×\u00a0${name}` : name;
    }),
  );
}

/** @type {(ids: string[]) => string} */
export const cardNames = (ids) => tally(ids.map(cardName));

/** The persons that a mission needs. @param {string} id */
export const needs = (id) => tally(CARDS[id].needs.map((role) => ROLES[role]));

/** A card's values, each as its term and its number. @param {string} id */
export function values(id) {
  const card = CARDS[id];
  /** @type {Record<string, () => [string, string | number][]>} */
  const byType = {
    freighter: () => [
      [gettext("Coins"), card.coins],
      [gettext("Defence"), card.defence ?? gettext("cannot be repelled")],
    ],
    person: () => [
      [gettext("Price"), coins(card.price)],
      [gettext("Victory points"), card.vp],
    ],
    mission: () => [
      [gettext("Needs"), needs(id)],
      [gettext("Reward"), list([points(card.vp), coins(card.coins)])],
    ],
    levy: () => [],
  };
  return byType[card.type]();
}

/** A card as a screen reader names it. @param {string} id */
export const cardLabel = (id) =>
  [cardName(id), ...values(id).map(([term, value]) => `${term}: ${value}`)].join(", ");

/** @type {Record<string, string>} */
export const SCENARIOS = {
  normal: gettext("Normal station"),
  three_corps: gettext("Only 3 corporations"),
  no_coins: gettext("Start without coins"),
};

/** @type {Record<string, string>} */
export const MOVES = {
  reveal: gettext("Keep docking"),
  stop: gettext("Stop and trade"),
  repel: gettext("Repel"),
  dock: gettext("Let it dock"),
  pass: pgettext("move", "Take nothing"),
  mission: gettext("Complete mission"),
};

/** A move as its button names it. @type {(name: string, phase: string) => string} */
export const moveName = (name, phase) =>
  name === "pass" && phase === "trading" ? gettext("End trading") : MOVES[name];
