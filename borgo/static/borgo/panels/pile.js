/** Every kind of tile, with how many are still to come. */

import { html } from "../../lobby/dom.js";
import { format, gettext, ngettext } from "../../lobby/i18n.js";
import { tileImage } from "../board/sprites.js";
import { tileWords } from "../words/tiles.js";

/** @param {import("../position.js").View} view */
export function pileSheet({ pile, left, discards }) {
  const kinds = Object.entries(pile).map(([kind, count]) =>
    html(
      "li",
      { class: count ? "" : "is-gone", "data-kind": kind },
      tileImage(kind, 0, tileWords(kind, 0)),
      html("b", {}, `${count}×`),
    ),
  );
  const text = ngettext(
    "%(n)s tile is still to come.",
    "%(n)s tiles are still to come, in an order that nobody knows.",
    left,
  );
  const discarded = /** @type {string[]} */ (discards).map((kind) =>
    tileImage(kind, 0, tileWords(kind, 0)),
  );
  return [
    html("p", {}, format(text, { n: left })),
    html("ul", {}, kinds),
    discarded.length ? html("p", { class: "bg-discards" }, gettext("Discarded:"), discarded) : "",
  ];
}
