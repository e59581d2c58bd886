/** What the info window says about a region, a free cell and the drawn tile. */

import { html } from "../../lobby/dom.js";
import { gettext, pgettext } from "../../lobby/i18n.js";
import { layoutOf } from "../art/layouts.js";
import { boundsOf } from "../board/camera.js";
import { figureIcon, regionPicture } from "../board/shapes.js";
import { tileImage } from "../board/sprites.js";
import { splitArea } from "../position.js";
import {
  borgosCount,
  namesOf,
  neighboursCount,
  regionName,
  signed,
  tilesCount,
  towersCount,
} from "../words/terms.js";
import { areaName, freeCellWords } from "../words/tiles.js";
import { worthWords } from "../words/worth.js";

/**
 * @typedef {import("../position.js").Position} Position
 * @typedef {import("../position.js").Region} Region
 * @typedef {import("../position.js").View} View
 * @typedef {[label: string, value: string | Node]} Fact
 */

/** @type {(picture: Node, title: string, subtitle: string, facts: Fact[], note?: string) => HTMLElement} */
const card = (picture, title, subtitle, facts, note) =>
  html(
    "div",
    { class: "bg-card" },
    picture,
    html("div", {}, html("strong", {}, title), html("span", {}, subtitle)),
    facts.length > 0 &&
      html(
        "dl",
        {},
        facts.flatMap(([label, value]) => [html("dt", {}, label), html("dd", {}, value)]),
      ),
    note && html("p", {}, note),
  );

/** @param {Region} region */
function sizeWords({ type, size, count, towers }) {
  if (type === "villa") return neighboursCount(count - 1);
  if (type === "field") return `${tilesCount(size)}, ${borgosCount(count)}`;
  return towers ? `${tilesCount(size)}, ${towersCount(towers)}` : tilesCount(size);
}

/** @type {(region: Region, names: string[]) => Fact[]} */
function holders({ type, seats, leaders }, names) {
  if (!seats.length) return [[gettext("Figures"), pgettext("figures", "none")]];
  const lines = [...new Set(seats)].map((seat) => {
    const count = seats.filter((other) => other === seat).length;
    return html("span", {}, figureIcon(seat, type === "field"), `${count} × ${names[seat]} `);
  });
  return [
    [gettext("Figures"), html("span", { class: "bg-holders" }, lines)],
    [
      leaders.length > 1 ? gettext("Tied for the lead") : gettext("In the lead"),
      namesOf(leaders, names),
    ],
  ];
}

/** @type {(region: Region, names: string[], view: View) => {facts: Fact[], note?: string}} */
function worth(region, names, view) {
  const { facts, note } = worthWords(region, view);
  const canBeHeld = region.state !== "finished" && facts.length > 0;
  return { facts: [...(canBeHeld ? holders(region, names) : []), ...facts], note };
}

/**
 * @param {Position} position
 * @param {Region} region
 * @param {string[]} names
 */
export function regionCard({ tiles, view }, region, names) {
  const bounds = boundsOf(region.areas.map((id) => tiles[splitArea(id).tile]));
  const { facts, note } = worth(region, names, view);
  const title = regionName(region.type, region.special);
  return card(regionPicture(tiles, region.areas, bounds), title, sizeWords(region), facts, note);
}

/** @param {import("../position.js").FreeCell} cell */
export function freeCellCard(cell) {
  const closesIn = cell.dead && /[CR]/.test(cell.borders);
  const note = closesIn && html("p", {}, gettext("The region beside it stays open."));
  return html("div", { class: "bg-cell-card" }, freeCellWords(cell), note);
}

/**
 * @param {import("../position.js").Drawn} drawn
 * @param {number} rot
 */
export function drawnCard({ kind, cells, left, best }, rot) {
  const names = layoutOf(kind, 0).areas.map((_, area) => areaName(kind, area));
  const areas = [...new Set(names)].map((name) => {
    const count = names.filter((other) => other === name).length;
    return count > 1 ? `${count} × ${name}` : name;
  });
  return card(tileImage(kind, rot), gettext("Drawn tile"), areas.join(", "), [
    [gettext("Places where it fits"), `${cells}`],
    [gettext("More of its kind in the pile"), `${left}`],
    [gettext("Most points at once"), signed(best)],
  ]);
}

/**
 * A card's words in one line, for a screen reader.
 * @param {HTMLElement} content
 */
export function spoken(content) {
  const parts = [...content.querySelectorAll("strong, strong + span, dt, dd, p")];
  return parts.map((part) => part.textContent + (part.matches("dt") ? ":" : ".")).join(" ");
}
