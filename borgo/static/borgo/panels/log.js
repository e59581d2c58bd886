/** What the log shows besides words: each turn's tile, and the way to its place on the board. */

import { svg } from "../../lobby/dom.js";
import { SIZE } from "../art/geometry.js";
import { figureMark } from "../board/marks.js";
import { spotlight, tileSpotlight } from "../board/shapes.js";
import { spriteOf, tileImage } from "../board/sprites.js";
import { areaId, splitArea } from "../position.js";
import { laidWhere } from "../words/log.js";

/** @typedef {import("../../lobby/contract.js").GameEvent} GameEvent */

/** The tile as it was laid, with its figure. @param {GameEvent} event */
function laidTile({ kind, rot, seat, figure }) {
  return svg(
    "svg",
    { class: "bg-logged", viewBox: `0 0 ${SIZE} ${SIZE}` },
    svg("image", { href: spriteOf(kind, rot).url, width: SIZE, height: SIZE }),
    figure !== null && figureMark([{ x: 0, y: 0, kind, rot }], [areaId(0, figure), seat]),
  );
}

/**
 * @param {import("../board/board.js").Board} board
 * @param {GameEvent} event
 * @returns {import("../../lobby/contract.js").Illustration | undefined}
 */
export function illustrate(board, event) {
  const { type, tile, kind, x, y, areas } = event;
  switch (type) {
    case "laid":
      return {
        startsTurn: true,
        number: tile,
        picture: () => laidTile(event),
        show() {
          board.pointTo({ x, y }, tileSpotlight(board.tiles, { x, y }));
          board.shell.announce(laidWhere(event));
        },
      };
    case "scored":
      return {
        show: () =>
          board.pointTo(board.tiles[splitArea(areas[0]).tile], spotlight(board.tiles, areas)),
      };
    case "discarded":
      return { startsTurn: true, picture: () => tileImage(kind, 0) };
    case "harvest":
      return { startsTurn: true };
  }
}
