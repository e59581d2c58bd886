import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { load } from "./support/page.js";

const { SHELL_MODULES } = await load("lobby/contract.js");

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const IMPORT = /\b(?:import|from)\s*\(?\s*["']([./][^"']+)["']/g;
const NAMED = /\b(?:import|export)\s*\{([^}]*)\}\s*from\s*["']([^"']+)["']/g;

/** What a module of a game takes from outside its own folder without leave. */
function trespasses(name, source) {
  const resolve = (path) => posix.resolve("/", posix.dirname(name), path);
  const isOwn = (path) => resolve(path).startsWith(`/${name.split("/")[0]}/`);
  const declared = (path) => SHELL_MODULES[resolve(path).replace(/^\/lobby\//, "")];
  const paths = [...source.matchAll(IMPORT)].map(([, path]) => path);
  const names = [...source.matchAll(NAMED)].flatMap(([, list, path]) =>
    list
      .split(",")
      .map((each) => each.trim().split(" ")[0])
      .filter((each) => each && declared(path)?.includes(each) === false),
  );
  return [...paths.filter((path) => !isOwn(path) && !declared(path)), ...names];
}

function gamesIn(folder) {
  return readdirSync(join(ROOT, folder))
    .map((slug) => ({ slug, files: join(ROOT, folder, slug, "static", slug) }))
    .filter(({ slug, files }) => slug !== "lobby" && existsSync(join(files, "table.js")));
}

test("games import from the shell only what contract.js declares", () => {
  const games = [...gamesIn("."), ...gamesIn("tests")];
  assert.ok(games.length >= 3);
  for (const { slug, files } of games) {
    for (const file of readdirSync(files, { recursive: true })) {
      if (!file.endsWith(".js")) continue;
      const source = readFileSync(join(files, file), "utf8");
      assert.deepEqual(trespasses(`${slug}/${file}`, source), [], `${slug}/${file}`);
    }
  }
});

test("an undeclared module, an undeclared name and another game are all caught", () => {
  const source = `import { html, fill } from "../../lobby/dom.js";
    import { toast } from "../../lobby/frame/notices.js";
    import "../own.js";
    await import("../../orbit/facts.js");`;
  const expected = ["../../lobby/frame/notices.js", "../../orbit/facts.js", "fill"];
  assert.deepEqual(trespasses("borgo/turn/new.js", source), expected);
});

test("the shell exports every name that it declares", () => {
  for (const [module, names] of Object.entries(SHELL_MODULES)) {
    const source = readFileSync(join(ROOT, "lobby/static/lobby", module), "utf8");
    for (const name of names) assert.match(source, new RegExp(`^export \\w+ ${name}\\b`, "m"));
  }
});
