"""Joins script modules into one file, since on a slow line each request costs a round trip.

Every module becomes a function that takes its imports and returns its exports. That is faithful
only for plain named imports and exports, with no cycle. Anything else raises `CannotJoin`, and
that game's modules are then loaded one by one.
"""

import json
import posixpath
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

FOLDER = "joined"
PAGES = ("lobby/table.js", "lobby/replay.js")

_IMPORT = re.compile(r'^import (?:\{([\w\s,$]*)\} from )?"(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) ([\w$]+))", re.MULTILINE)
_EXPORT_LIST = re.compile(r"^export \{([\w\s,$]*)\};$", re.MULTILINE)
_DOC_COMMENT = re.compile(r"^ */\*\*(?:(?!\*/).)*\*/\n", re.MULTILINE | re.DOTALL)
_ANY_COMMENT = re.compile(r"/\*\*.*?\*/|^ *//[^\n]*", re.MULTILINE | re.DOTALL)
_COMMENT_OR_INDENT = re.compile(r"^ *//.*\n|^ +", re.MULTILINE)
_OWN_URL = "import.meta.url"
_GAME_IMPORT = "import(page.urls.module)"  # its address is absolute, so it works from any file
_KEYWORD = re.compile(r"\b(?:import|export)\b")

# The page's script is not awaited: it imports the game, whose file in turn imports this one.
_LOADER = """const modules = new Map();
export const define = (name, imports, body) => modules.set(name, { imports, body });
export const load = (name) => (modules.get(name).exports ??= run(modules.get(name)));
async function run({ imports, body }) {
  const loaded = [];
  for (const name of imports) loaded.push(await load(name));
  return body(...loaded);
}
"""


class CannotJoin(Exception):
    pass


@dataclass(frozen=True)
class _Module:
    name: str
    imports: list[tuple[str, dict[str, str]]]  # a module, and its exports by their local names
    exports: dict[str, str]  # local names by exported name
    body: str

    @property
    def definition(self) -> str:
        sources = json.dumps([source for source, _ in self.imports])
        parameters = ", ".join(_pattern(names) for _, names in self.imports)
        exports = ", ".join(f"{name}: {local}" for name, local in self.exports.items())
        head = f"define({json.dumps(self.name)}, {sources}, async ({parameters}) => {{"
        return f"{head}\n{self.body.strip()}\n;return {{{exports}}};\n}});\n"


def names_for(page: str, game: str) -> tuple[str, str]:
    """The joined files of a page: the shell's, which all games share, and the game's."""
    stem = posixpath.basename(page).removesuffix(".js")
    return f"{FOLDER}/{stem}.js", f"{FOLDER}/{stem}-{game}.js"


def joined(files: Mapping[str, bytes]) -> Iterator[tuple[str, bytes]]:
    """The name and content of each joined file that can be made from these static files."""
    entries = {name for name in files if re.fullmatch(r"[^/]+/table\.js", name)} - {*PAGES}
    for page in PAGES:
        try:
            shell = _graph(page, files)
        except CannotJoin:
            continue
        shell_name = names_for(page, "")[0]
        yield shell_name, f'{_LOADER}{_definitions(shell)}load("{page}");\n'.encode()
        for entry in entries:
            with suppress(CannotJoin):
                text = _game_file(entry, files, shell, posixpath.basename(shell_name))
                yield names_for(page, posixpath.dirname(entry))[1], text.encode()


def _game_file(
    entry: str, files: Mapping[str, bytes], shell: Collection[str], shell_file: str
) -> str:
    own = {name: module for name, module in _graph(entry, files).items() if name not in shell}
    return (
        f'import {{ define, load }} from "./{shell_file}";\n{_definitions(own)}'
        f'export const {{ mount }} = await load("{entry}");\n'
    )


def _definitions(modules: Mapping[str, _Module]) -> str:
    return "".join(module.definition for module in modules.values())


def _graph(entry: str, files: Mapping[str, bytes]) -> dict[str, _Module]:
    """This module and all that it imports."""
    modules: dict[str, _Module] = {}
    pending = [entry]
    while pending:
        if (name := pending.pop()) not in modules:
            modules[name] = _parse(name, files)
            pending += [source for source, _ in modules[name].imports]
    order: TopologicalSorter[str] = TopologicalSorter()
    for module in modules.values():
        for source, names in module.imports:
            order.add(module.name, source)
            if missing := set(names.values()) - modules[source].exports.keys():
                raise CannotJoin(f"{module.name} imports {missing}, which {source} does not export")
    try:
        order.prepare()
    except CycleError as error:
        raise CannotJoin(f"These modules import each other: {error.args[1]}") from error
    return modules


def _parse(name: str, files: Mapping[str, bytes]) -> _Module:
    if name not in files:
        raise CannotJoin(f"There is no module {name}")
    source = _DOC_COMMENT.sub("", files[name].decode().replace("\r\n", "\n"))
    folder = posixpath.dirname(name)
    imports = [
        (posixpath.normpath(f"{folder}/{path}"), _renamings(names))
        for names, path in _IMPORT.findall(source)
    ]
    exports = {declared: declared for _, declared in _EXPORT.findall(source)}
    for names in _EXPORT_LIST.findall(source):
        exports |= _renamings(names)
    body = _EXPORT.sub(r"\1", _EXPORT_LIST.sub("", _IMPORT.sub("", source)))
    rest = _ANY_COMMENT.sub("", body).replace(_OWN_URL, "").replace(_GAME_IMPORT, "")
    if _KEYWORD.search(rest):
        raise CannotJoin(f"{name} has an import or export that is not a plain named one")
    body = body.replace(_OWN_URL, f'new URL("../{name}", {_OWN_URL}).href')
    return _Module(name, imports, exports, _lean(body))


def _lean(body: str) -> str:
    """Without comment lines and indents, unless a string runs over lines and so may hold some."""
    lines = body.splitlines()
    if any(line.count("`") % 2 or line.endswith("\\") for line in lines):
        return body
    return _COMMENT_OR_INDENT.sub("", body)


def _renamings(names: str) -> dict[str, str]:
    """`a, b as c` gives `{"a": "a", "c": "b"}`."""
    words = [name.split() for name in names.split(",")]
    return {each[-1]: each[0] for each in words if each}


def _pattern(names: Mapping[str, str]) -> str:
    return "{" + ", ".join(f"{name}: {local}" for local, name in names.items()) + "}"
