/** The game's own pictures and words for the board, and plain ones where it has none. */

import { page } from "../lobby/frame/page.js";

/**
 * @typedef {import("../lobby/contract.js").AnalysisWords} Words
 * @type {Words}
 */
const PLAIN = {
  drawable: (item) => ({ name: item }),
  describeStep: ({ move }, draws) => [
    [Object.values(move ?? {}).join(" "), draws.join(", ")].filter(Boolean).join(" → "),
  ],
  describeAdvice: ({ move, reason }) => `${Object.values(move).join(" ")}: ${reason}`,
};

/** @type {() => Promise<Words>} */
export const loadWords = async () => ({
  ...PLAIN,
  ...(page.urls.words && (await import(page.urls.words))),
});
