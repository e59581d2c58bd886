/** Events as lines of the log. */

import { format, gettext } from "../../lobby/i18n.js";
import { cellName, namesOf, regionName, signed, sumWords, typeName } from "./terms.js";
import { tileWords } from "./tiles.js";

/**
 * @typedef {import("../../lobby/contract.js").GameEvent} GameEvent
 * @typedef {import("../../lobby/contract.js").Context} Context
 */

/** @param {GameEvent} event */
function laid({ on }) {
  /** @type {Record<string, string>} */
  const withFigure = {
    borgo: gettext("%(name)s lays a tile and takes a borgo"),
    road: gettext("%(name)s lays a tile and takes a road"),
    villa: gettext("%(name)s lays a tile and takes a villa"),
    field: gettext("%(name)s lays a tile and sets a farmer"),
  };
  return withFigure[on] ?? gettext("%(name)s lays a tile");
}

/** The title of a scoring: "Borgo" when it is finished, "Open borgo" at the end. @param {GameEvent} event */
export function scoredTitle({ region, special, final }) {
  if (!final || region === "field") return regionName(region, special);
  if (region === "villa") return typeName(region);
  if (region === "road")
    return special ? gettext("Open road with an osteria") : gettext("Open road");
  return special ? gettext("Open borgo with a duomo") : gettext("Open borgo");
}

/**
 * @param {GameEvent} event
 * @param {Context} context
 * @returns {{text: string, seat?: number} | null}
 */
export function describe(event, { names }) {
  const { seat, seats, points } = event;
  switch (event.type) {
    case "laid":
      return { text: format(laid(event), { name: names[seat] }), seat };
    case "scored": {
      const sum = sumWords(event.region, /** @type {any} */ (event));
      const text = `${namesOf(seats, names)} ${signed(points)} · ${scoredTitle(event)}: ${sum}`;
      return { text, seat: seats.length === 1 ? seats[0] : undefined };
    }
    case "discarded": {
      const text = gettext("The tile fits nowhere and is discarded (%(name)s)");
      return { text: format(text, { name: names[seat] }), seat };
    }
    case "harvest":
      return { text: gettext("The pile is empty: harvest time!") };
    default:
      return null;
  }
}

/** Where a tile went, for a screen reader. @param {GameEvent} event */
export const laidWhere = ({ x, y, kind, rot }) => `${cellName({ x, y })}: ${tileWords(kind, rot)}`;

export const describeTimeout = () => gettext("The computer laid your tile, and set no figure.");

/** @param {number} amount */
export function describeLoss(amount) {
  const points = amount.toLocaleString(document.documentElement.lang, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
  return format(gettext("about %(points)s points"), { points });
}
