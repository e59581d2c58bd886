"""The script modules that a page needs, so that a browser can ask for all of them at once."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.templatetags.static import static

IMPORT = re.compile(r'^(?:import|export) (?:[^;"]* from )?"(\.[^"]+)";', re.MULTILINE)


@cache
def urls(*entries: str) -> tuple[str, ...]:
    """The addresses of these static modules and of all that they import."""
    names = list(entries)
    for name in names:  # The list grows while it is walked.
        for imported in _imports(name):
            if imported not in names:
                names.append(imported)
    return tuple(map(static, names))


def _imports(name: str) -> list[str]:
    path = finders.find(name)
    source = Path(path).read_text(encoding="utf-8") if path else ""
    folder = posixpath.dirname(name)
    return [posixpath.normpath(f"{folder}/{relative}") for relative in IMPORT.findall(source)]
