/** The landscape for the end board's picture. */

import { SEAT_PATHS } from "../../lobby/shapes.js";
import { landscapePicture } from "../art/landscape.js";
import { boundsOf } from "../board/camera.js";
import { Position, splitArea } from "../position.js";

/** @param {import("../position.js").View} view */
export function endPicture(view) {
  const { tiles, figures } = new Position(view);
  const standing = figures.map(([id, seat]) => {
    const { tile, area } = splitArea(id);
    // A picture cannot read the page's colours.
    const colour = getComputedStyle(document.body).getPropertyValue(`--seat-${seat}`);
    return { tile: tiles[tile], area, colour, shape: SEAT_PATHS[seat] };
  });
  return landscapePicture(tiles, standing, boundsOf(tiles));
}
