/** Reads Speedorbit's views and advice as JSON, and prints all that the table would say of them. */

import { json } from "node:stream/consumers";
import { load } from "./page.js";

const { effect, meaning, pileLines } = await load("orbit/words/info.js");
const { factSentences, odds, optionWords } = await load("orbit/words/advice.js");
const { riskSentences } = await load("orbit/words/terms.js");
const { CARDS } = await load("orbit/facts.js");

/** Each sentence comes with the seat that reads it, and the card or the move that it is about. */
function* sentences({ view, counsel, explanations }) {
  const names = view.seats.map((_, seat) => `Seat${seat}`);
  const places = { bay: view.bay, missions: view.missions, waiting: [view.waiting?.card] };
  for (const you of view.seats.keys()) {
    for (const [place, cards] of Object.entries(places)) {
      for (const card of new Set(cards.filter(Boolean))) {
        for (const [, text] of meaning(card, place, view, { you, names }))
          yield { text, you, card, place };
      }
    }
    for (const [, text] of pileLines(view, you)) yield { text, you };
  }
  const you = view.to_move;
  for (const text of riskSentences(view)) yield { text, you };
  if (!counsel) return;
  for (const explanation of explanations) {
    const [{ move }] = explanation.options;
    for (const text of factSentences(explanation)) yield { text, you, move };
  }
  for (const text of odds(counsel)) yield { text, you };
  for (const [index, { move }] of counsel.options.entries()) {
    for (const text of optionWords(counsel, index).sentences)
      yield { text, you, move, plan: counsel.plans[index] };
  }
}

const positions = (await json(process.stdin)).map((position) => [...sentences(position)]);
const effects = Object.keys(CARDS)
  .filter((card) => CARDS[card].type !== "levy")
  .map((card) => ({ text: effect(card, "bay"), card }));
process.stdout.write(JSON.stringify({ positions, effects }).replaceAll("\u00a0", " "));
