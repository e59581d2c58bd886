/** What a region is worth, for the info window. It promises only what can still happen. */

import { format, gettext } from "../../lobby/i18n.js";
import { pointsCount } from "./terms.js";

/**
 * @param {import("../position.js").Region} region
 * @param {import("../position.js").View} view
 * @returns {{facts: [label: string, value: string][], note?: string}}
 */
export function worthWords({ type, state, done, end }, { farmers, over }) {
  if (type === "field" && !farmers)
    return { facts: [], note: gettext("Fields do not score in this game.") };
  if (state === "finished") return { facts: [[gettext("Finished, worth"), pointsCount(done)]] };
  if (over) return { facts: [[gettext("In the final scoring"), pointsCount(end)]] };
  /** @type {[string, string]} */
  const now = [gettext("If the game ended now"), pointsCount(end)];
  if (state === "stuck")
    return { facts: [now], note: gettext("It stays open: no tile fits its gap any more.") };
  // Fields and borgos can still join, so a field's outlook counts its borgos as they are now.
  if (type === "field")
    return { facts: [[gettext("If its borgos were finished"), pointsCount(done)], now] };
  // A borgo or road grows by the tiles that finish it.
  const atLeast = format(gettext("at least %(points)s"), { points: pointsCount(done) });
  return {
    facts: [[gettext("When finished"), type === "villa" ? pointsCount(done) : atLeast], now],
  };
}
