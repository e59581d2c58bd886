/** The line that says what to do now, and the preview of a move. */

import { format, gettext, ngettext, pgettext } from "../../lobby/i18n.js";
import { cellName, namesOf, signed, sumWords, typeName } from "./terms.js";
import { areaWords, tileWords } from "./tiles.js";

/**
 * @typedef {import("../turn/draft.js").Draft} Draft
 * @typedef {import("../../lobby/contract.js").Context} Context
 * @typedef {{headline: string, detail?: string, tone?: "yours" | "advice" | ""}} Task
 */

/**
 * What the trial move finishes, and who scores it.
 * @param {Draft} draft
 * @param {Context} context
 */
function preview({ place, figure }, { names, toMove, you, shared }) {
  const finishes = place?.finishes ?? [];
  const lines = finishes.map((finish) => {
    const taken = figure !== null && toMove !== null && finish.areas.includes(figure);
    const seats = taken ? [toMove] : finish.seats;
    const called = names.map((name, seat) =>
      seat === you && !shared ? pgettext("points for", "you") : name,
    );
    const sum = finishes.length > 1 ? "" : `${sumWords(finish.type, finish)} = `;
    return format(gettext("%(region)s finished: %(points)s for %(names)s"), {
      region: typeName(finish.type),
      points: `${sum}${finish.points}`,
      names: seats.length ? namesOf(seats, called) : pgettext("points for", "nobody"),
    });
  });
  return lines.join(" · ") || gettext("This finishes no region.");
}

/** By how the player points. @param {Context} context */
function firstStep({ shared }) {
  if (shared) {
    return {
      mouse: gettext("%(name)s’s turn: click a frame"),
      touch: gettext("%(name)s’s turn: tap a frame"),
      keyboard: gettext("%(name)s’s turn: choose a frame"),
    };
  }
  return {
    mouse: gettext("Your turn: click a frame"),
    touch: gettext("Your turn: tap a frame"),
    keyboard: gettext("Your turn: choose a frame"),
  };
}

/**
 * @param {Draft} draft
 * @param {number} free figures in the hand
 */
function nextStep({ place, figure }, free) {
  if (figure !== null) return gettext("Lay the tile with your figure");
  if (place?.spots.size) return gettext("Set a figure, or just lay the tile");
  return free
    ? gettext("No room for a figure: lay the tile")
    : gettext("No figure left: lay the tile");
}

/**
 * @param {import("../position.js").Position} position
 * @param {Draft | null} draft
 * @param {Context} context
 * @param {"mouse" | "touch" | "keyboard"} device
 * @returns {Task}
 */
export function taskWords({ view }, draft, context, device) {
  const { toMove, you, names, replay } = context;
  if (context.drawDue) {
    const headline = format(gettext("%(name)s draws the next tile"), { name: names[view.turn] });
    return { headline };
  }
  if (!draft || toMove === null) {
    const detail = gettext("Point at a region, or hold it, to see what it was worth.");
    return { headline: pgettext("borgo", "The game is over"), detail };
  }
  if (draft.reason) {
    const { label, reason } = draft;
    const headline = label || format(gettext("Advice: %(reason)s"), { reason });
    return { headline, detail: preview(draft, context), tone: "advice" };
  }
  const n = view.left;
  const left = n
    ? format(ngettext("%(n)s more tile in the pile", "%(n)s more tiles in the pile", n), { n })
    : gettext("This is the last tile.");
  if (toMove !== you || replay) {
    return {
      headline: format(gettext("%(name)s is laying a tile"), { name: names[toMove] }),
      detail: left,
    };
  }
  const name = names[toMove];
  if (draft.place) {
    const task = nextStep(draft, view.free[toMove]);
    return {
      headline: context.shared ? format(gettext("%(name)s: %(task)s"), { name, task }) : task,
      detail: preview(draft, context),
      tone: "yours",
    };
  }
  const headline = format(firstStep(context)[device], { name });
  const keys = gettext("Arrows choose, Enter tries, R turns, 1–8 set a figure, L lays.");
  return { headline, detail: device === "keyboard" ? keys : left, tone: "yours" };
}

/**
 * The draft, for a screen reader.
 * @param {Draft} draft
 * @param {Context} context
 */
export function trialWords(draft, context) {
  const { drawn, rot, place, figure, gain } = draft;
  const tile = tileWords(drawn.kind, rot);
  if (!place) return tile;
  const held =
    figure === null
      ? gettext("No figure")
      : format(gettext("Figure: %(area)s"), { area: areaWords(drawn.kind, rot, figure) });
  return [`${cellName(place)}: ${tile}`, held, signed(gain), preview(draft, context)].join(". ");
}
