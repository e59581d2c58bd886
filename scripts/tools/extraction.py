"""Finds the texts to translate in Python, templates and JavaScript, without GNU gettext."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from django.utils.translation.template import templatize


class Text(NamedTuple):
    singular: str
    plural: str | None = None
    context: str | None = None


_ARGUMENTS = {
    "_": ("singular",),
    "gettext": ("singular",),
    "gettext_noop": ("singular",),
    "ngettext": ("singular", "plural"),
    "pgettext": ("context", "singular"),
    "npgettext": ("context", "singular", "plural"),
}
_LITERAL = r"""u?(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_STRING = rf"{_LITERAL}(?:\s*\+\s*{_LITERAL})*"
_CALL = re.compile(rf"(?<![\w$])({'|'.join(_ARGUMENTS)})\(\s*({_STRING}(?:\s*,\s*{_STRING})*)")


def texts_in(path: Path) -> Iterator[Text]:
    source = path.read_text(encoding="utf-8")
    if path.suffix == ".py":
        calls = _python_calls(source)
    else:
        calls = _written_calls(source if path.suffix == ".js" else templatize(source))
    for function, strings in calls:
        names = _ARGUMENTS.get(function.removesuffix("_lazy"))
        if names and len(strings) >= len(names) and all(strings):
            yield Text(**dict(zip(names, strings, strict=False)))


def _python_calls(source: str) -> Iterator[tuple[str, list[str]]]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call):
            function = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
            constants = (each.value for each in node.args if isinstance(each, ast.Constant))
            yield str(function), [value for value in constants if isinstance(value, str)]


def _written_calls(source: str) -> Iterator[tuple[str, list[str]]]:
    """Calls by their look, which also finds those inside nested template literals."""
    for function, arguments in _CALL.findall(source):
        strings = (re.findall(_LITERAL, string) for string in re.findall(_STRING, arguments))
        yield function, ["".join(map(ast.literal_eval, parts)) for parts in strings]
