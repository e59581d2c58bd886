/** Loads the site's modules in Node, in English. There is no DOM, so this suits pure modules. */

import { readFile } from "node:fs/promises";
import { register } from "node:module";

register("./static_files.js", import.meta.url);

globalThis.document = { documentElement: { lang: "en" } };
globalThis.django = {
  gettext: (text) => text,
  ngettext: (one, many, count) => (count === 1 ? one : many),
  pgettext: (_context, text) => text,
};
globalThis.fetch = async (file) => ({ json: async () => JSON.parse(await readFile(file)) });

/** `await load("orbit/words/terms.js")`: a module by its path under /static/. */
export const load = (path) => import(`static:${path}`);
