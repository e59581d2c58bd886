/** The pictures of the rule page. */

import { SIZE } from "../../borgo/static/borgo/art/geometry.js";
import { group, placed } from "../../borgo/static/borgo/art/paint.js";
import { picture } from "../../borgo/static/borgo/art/tile.js";
import { laid } from "./scene.js";

/** Rows of tiles as `laid` reads them; a dot is an empty cell. */
const SCENES = {
  lay: [". E2 .", "U0 D0 V0"],
  borgo: ["N2:0=0 M3", "N1 N0"],
  road: ["W3 U0:0=1 A1"],
  villa: ["V3 U0 V0", "U1 B0:0=2 U1", "V2 U0 V1"],
  field: ["E2 B0:1=0 E2", "D0 U0 D0"],
  majority: ["E1:0=0 G0:0=1 G0 E3:0=0"],
  osteria: ["W3 OA0:0=1 A1"],
  duomo: [". E2 .", "E1:0=0 DU0 E3", ". E0 ."],
};

/** @param {string[]} rows */
function scene(rows) {
  const grid = rows.map((row) => row.split(" "));
  const cells = grid.flatMap((row, y) =>
    row.flatMap((spec, x) =>
      spec === "." ? [] : [{ at: placed(x * SIZE, y * SIZE), ...laid(spec) }],
    ),
  );
  const art = [
    ...cells.map(({ at, tile }) => group(at, tile)),
    ...cells.map(({ at, figures }) => figures && group(at, figures)),
  ];
  return picture(grid[0].length * SIZE, grid.length * SIZE, art.join(""));
}

export const rulePictures = () => Object.entries(SCENES).map(([name, rows]) => [name, scene(rows)]);
