"""Puts imported style sheets in place of their `@import`, which would cost a round trip."""

import posixpath
import re
from collections.abc import Mapping

_IMPORT = re.compile(r'^@import (?:url\()?"([\w./-]+)"\)?;$', re.MULTILINE)
_COMMENT_OR_INDENT = re.compile(r"^ */\*.*?\*/|^ +", re.MULTILINE | re.DOTALL)
_RELATIVE_URL = re.compile(r"""(url\(["']?)(?![\w+]+:|[/#"'])""")


def joined(name: str, files: Mapping[str, bytes]) -> bytes:
    """The sheet as it is, unless each of its imports is a plain one of a sheet that has none."""
    sheet, folder = files[name].decode(errors="replace"), posixpath.dirname(name)
    paths = _IMPORT.findall(sheet)
    parts = {path: files.get(posixpath.normpath(posixpath.join(folder, path))) for path in paths}
    texts = {path: part.decode() for path, part in parts.items() if part and b"@import" not in part}
    if not paths or len(texts) < sheet.count("@import"):
        return files[name]
    return _IMPORT.sub(lambda found: _moved(texts[found[1]], found[1]), sheet).encode()


def _moved(text: str, path: str) -> str:
    """The sheet at `path`, made lean, with its addresses relative to the sheet that imports it."""
    folder = posixpath.join(posixpath.dirname(path), "")
    return _RELATIVE_URL.sub(lambda found: found[1] + folder, _COMMENT_OR_INDENT.sub("", text))
