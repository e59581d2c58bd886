import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { checkMarkup } from "../../scripts/compat/markup.js";
import { checkScript, ownNames } from "../../scripts/compat/scripts.js";
import { checkStyles } from "../../scripts/compat/styles.js";

const CHECK = fileURLToPath(new URL("../../scripts/compat/check.js", import.meta.url));

/** @param {Record<string, string | null>} cases a source, and its one fault or none */
function assertFaults(check, cases) {
  for (const [source, what] of Object.entries(cases)) {
    const found = check(source, ownNames(source)).map((fault) => fault.what);
    assert.deepEqual(found, what ? [what] : [], source);
  }
}

test("the check fails on a planted light-dark(), and names its place", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "compat-"));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "planted.css"), ":root {\n  --ink: light-dark(black, white);\n}");
  const run = spawnSync(process.execPath, [CHECK, folder], { encoding: "utf8", timeout: 60_000 });
  assert.equal(run.status, 1);
  assert.match(run.stdout, /planted\.css:2: Safari 16\.4 lacks light-dark\(\)/);
});

test("styles", () => {
  assertFaults(checkStyles, {
    "a { & b { color: red } }": "nesting",
    "a { @media (width > 1px) { color: red } }": "nesting",
    "a:popover-open { color: red }": ":popover-open",
    "@starting-style { a { color: red } }": "@starting-style",
    "@container style(--a: 1) { a { color: red } }": "@container style()",
    "a { field-sizing: content }": "field-sizing",
    "a { user-select: none }": "user-select",
    "a { backdrop-filter: blur(1px) }": "backdrop-filter",
    "a { align-content: center }": "align-content in a block",
    "a { -webkit-user-select: none; user-select: none }": null,
    "a:has(b) { height: 1dvh; color: color-mix(in oklab, red, blue); cursor: pointer }": null,
    "@supports (field-sizing: content) { a { field-sizing: content } }": null,
  });
});

test("scripts", () => {
  assertFaults(checkScript, {
    "Object.groupBy([], f)": ".groupBy",
    "Promise.withResolvers()": ".withResolvers",
    "AbortSignal.any([])": ".any",
    "menu.showPopover()": ".showPopover",
    "a.isSubsetOf(b)": ".isSubsetOf",
    "requestIdleCallback(f)": "requestIdleCallback",
    "navigator.vibrate(1)": ".vibrate",
    'a.matches(":popover-open")': ":popover-open",
    'a.addEventListener("scrollend", f)': "the event scrollend",
    'html("div", { popover: true })': "[popover]",
    "navigator.vibrate?.(1); [].findLast(f); structuredClone(a)": null,
  });
  assert.match(checkScript("/[a&&b]/v", new Set())[0].what, /syntax/);
});

test("templates", () => {
  assertFaults(checkMarkup, {
    "<div {% if a %}popover{% endif %}></div>": "[popover]",
    "<search></search>": "<search>",
    '<details name="a"></details>': "[name]",
    '<dialog inert><input type="range"></dialog>': null,
  });
});
