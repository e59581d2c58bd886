/**
 * Holds our styles, scripts and templates to the oldest Safari that we support.
 * Usage: node scripts/compat/check.js [FOLDER…]
 */

import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { HARMLESS } from "./harmless.js";
import { checkMarkup } from "./markup.js";
import { checkScript, ownNames } from "./scripts.js";
import { checkStyles } from "./styles.js";
import { OLDEST } from "./support.js";

const SITE = ["borgo", "leaderboards", "lobby", "orbit", "platform", "templates"];
const CHECKS = { ".css": checkStyles, ".js": checkScript, ".html": checkMarkup };

const folders = process.argv.length > 2 ? process.argv.slice(2) : SITE;
const files = folders
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((path) => extname(path) in CHECKS)
  .map((path) => ({ path, kind: extname(path), source: readFileSync(path, "utf8") }));
const ours = new Set(
  files.filter(({ kind }) => kind === ".js").flatMap(({ source }) => [...ownNames(source)]),
);

const faults = files.flatMap(({ path, kind, source }) =>
  CHECKS[kind](source, ours)
    .filter(({ what }) => !(what in HARMLESS))
    .map(({ what, line }) => `${path}:${line}: Safari ${OLDEST} lacks ${what}`),
);
console.log([...faults, `${files.length} files, ${faults.length} faults`].join("\n"));
process.exitCode = faults.length || !files.length ? 1 : 0;
