"""Scripts and style sheets that the server joins, and those that it must leave apart."""

import subprocess

import pytest

from lobby import assets
from lobby.assets import scripts, styles
from lobby.web import modules
from tests.support.needs import need
from tests.support.processes import PATIENCE

SHELL = {
    "lobby/table.js": b"""import { seen } from "./seen.js";
seen.push("shell");
const page = { urls: { module: "./table-game.js" } };
const { mount } = await import(page.urls.module);
console.log(mount(), seen.join());
""",
    "lobby/seen.js": b"/**\n * A comment.\n */\nexport const seen = [];\n",
}
GAME_FILE = "joined/table-game.js"
GAME = """import { seen as list } from "../lobby/seen.js";
import {
  name,
  where,
} from "./art/parts.js";

list.push(name);
export function mount() {
  return where.split("/").slice(-3).join("/");
}
"""
PARTS = """const seen = await Promise.resolve("game");
export const where = new URL("./a.svg", import.meta.url).href;
export { seen as name };
"""


def joined(game=GAME, parts=PARTS):
    own = {"game/table.js": game.encode(), "game/art/parts.js": parts.encode()}
    return dict(scripts.joined(SHELL | own))


def test_joined_modules_run_once_in_order_and_keep_their_addresses(tmp_path):
    need("Node")
    (tmp_path / "joined").mkdir()
    (tmp_path / "package.json").write_text('{"type": "module"}')
    for name, content in joined().items():
        (tmp_path / name).write_bytes(content)
    command = ["node", tmp_path / "joined/table.js"]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False)
    assert ran.stdout == "game/art/a.svg shell,game\n", ran.stderr


@pytest.mark.parametrize(
    "line",
    [
        "export let count = 0;",
        "export default 1;",
        'import * as all from "../../lobby/seen.js";',
        'await import("./later.js");',
        'import { mount } from "../table.js";',
        'import { unknown } from "../../lobby/seen.js";',
        'import "./missing.js";',
    ],
)
def test_a_game_that_cannot_be_joined_faithfully_is_left_apart(line):
    assert list(joined(parts=f"{line}\n{PARTS}")) == ["joined/table.js"]


@pytest.mark.parametrize("game", ["borgo", "orbit"])
@pytest.mark.parametrize("page", scripts.PAGES)
def test_our_tables_need_two_scripts_and_no_imported_style_sheet(page, game):
    assert len(modules.scripts_for(page, game).modules) == 2
    for sheet in ("lobby/css/shell.css", f"{game}/table.css"):
        assert b"@import" not in assets._files()[sheet]


def test_a_game_that_is_not_joined_gets_the_shell_apart_too(monkeypatch):
    """Else the page would hold the shell's modules twice."""
    monkeypatch.setattr(assets, "exists", lambda name: False)
    found = modules.scripts_for.__wrapped__("lobby/table.js", "borgo")
    assert found.page.endswith("/lobby/table.js")
    assert found.game.endswith("/borgo/table.js")
    assert any(url.endswith("/lobby/dom.js") for url in found.modules)


def test_an_imported_sheet_keeps_its_pictures():
    kept = b'b { mask: url(#shape), url("data:,"), url(/logo.svg) }'
    files = {
        "game/table.css": b'@import url("css/a.css");\np { top: 0 }',
        "game/css/a.css": b'a { background: url("../sky.svg") }' + kept,
    }
    moved = b'a { background: url("css/../sky.svg") }'
    assert styles.joined("game/table.css", files) == moved + kept + b"\np { top: 0 }"


def test_comments_and_indents_are_left_out_but_never_from_a_string():
    code = 'function f() {\n  // Why.\n  return "a  // b";\n}\n'
    assert b'function f() {\nreturn "a  // b";\n}' in joined(parts=code + PARTS)[GAME_FILE]
    text = "const text = `a\n  // b\n  c`;\n"
    assert text.encode() in joined(parts=text + PARTS)[GAME_FILE]
    files = {
        "a.css": b'@import "b.css";',
        "b.css": b'/* Why,\n so. */\np {\n  content: "/* a */" }',
    }
    assert styles.joined("a.css", files) == b'\np {\ncontent: "/* a */" }'


def test_a_sheet_with_a_conditional_import_stays_as_it_is():
    files = {"a.css": b'@import "b.css";\n@import "b.css" print;', "b.css": b"p { top: 0 }"}
    assert styles.joined("a.css", files) == files["a.css"]
