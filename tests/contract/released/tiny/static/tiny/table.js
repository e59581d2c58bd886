/** The table of Keep or Give: the card, and a button for each legal move. */

import { html } from "../lobby/dom.js";

/** @typedef {{card: string | null, scores: number[], legal: {do: string}[]}} View */

const EVENT_MS = 100;
/** @type {Record<string, string>} */
const LABELS = { keep: "Keep", give: "Give" };

/**
 * @param {HTMLElement} stage
 * @param {import("../lobby/contract.js").Shell} shell
 * @returns {import("../lobby/contract.js").GameTable<View>}
 */
export function mount(stage, shell) {
  const card = html("p", { class: "tiny-card" });
  const buttons = Object.entries(LABELS).map(([name, label]) =>
    html("button", { type: "button", value: name, onclick: () => shell.send({ do: name }) }, label),
  );
  stage.append(html("div", { class: "tiny" }, card, shell.ticker, html("p", {}, buttons)));

  return {
    render(view, context) {
      card.textContent = view.card ?? "–";
      for (const button of buttons) {
        button.disabled = !context.canAct || !view.legal.some((move) => move.do === button.value);
      }
    },
    animate: (row) => shell.wait(EVENT_MS * row.events.length),
    describe: (event, context) =>
      event.type === "scored"
        ? { text: `${context.names[event.seat]} gets ${event.points}.`, seat: event.seat }
        : null,
    describeTimeout: () => "The computer gave your card away.",
    seatStats: (view, seat) => html("span", {}, view.scores[seat]),
    endDetails: (view, seat) => html("p", {}, `Cards worth ${view.scores[seat]}.`),
    showAdvice: (advice) => `${LABELS[advice.move.do]}. ${advice.reason}`,
    describeLoss: (amount) => `${amount} points`,
    tour: () => [{ target: ".tiny-card", text: "Keep this card, or give it away." }],
  };
}
