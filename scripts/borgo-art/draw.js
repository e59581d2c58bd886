/**
 * Draws Speedborgo's still pictures from the tile art: `node scripts/borgo-art/draw.js [FOLDER]`.
 * Run it after changing anything in borgo/static/borgo/art.
 */

import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { cover } from "./cover.js";
import { rulePictures } from "./rules.js";

const folder =
  process.argv[2] ?? fileURLToPath(new URL("../../borgo/static/borgo", import.meta.url));

mkdirSync(`${folder}/rules`, { recursive: true });
writeFileSync(`${folder}/cover.svg`, `${cover()}\n`);
for (const [name, markup] of rulePictures()) {
  writeFileSync(`${folder}/rules/${name}.svg`, `${markup}\n`);
}
