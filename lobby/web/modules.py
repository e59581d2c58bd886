"""The files that a table's page needs, so that a browser can ask for all of them at once."""

import posixpath
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.urls import reverse

from lobby import assets
from lobby.assets import scripts
from lobby.contract import games

IMPORT = re.compile(r'^(?:import|export) (?:[^;"]* from )?"(\.[^"]+)";', re.MULTILINE)
FETCH = re.compile(r'fetch\(new URL\("(\.[^"]+)", import\.meta\.url\)\)')


class Scripts(NamedTuple):
    """Addresses for one game on one page."""

    page: str
    game: str
    modules: tuple[str, ...]  # these two, and all that they import
    fetched: tuple[str, ...]  # the data that those fetch


@cache
def scripts_for(page: str, game: str) -> Scripts:
    """Joined where that is possible. While debugging they are not, so that an edit shows."""
    entries = page, f"{game}/table.js"
    fetched = tuple(static(data) for name in _walk(entries) for data in _named(FETCH, name))
    joined = scripts.names_for(page, game)
    if settings.DEBUG or not assets.exists(joined[1]):
        return Scripts(static(page), static(entries[1]), urls(*entries), fetched)
    shell, own = map(static, joined)
    return Scripts(shell, own, (shell, own), fetched)


def worth_prefetching() -> list[str]:
    """What a live table waits for before it shows, for every game. What they share comes first."""
    needed = [static("lobby/css/shell.css"), static("lobby/css/live.css"), reverse("catalogue")]
    for slug in games():
        found = scripts_for("lobby/table.js", slug)
        catalogue = reverse("catalogue", query={"game": slug, "lobby": "no"})
        needed += [*found.modules, *found.fetched, static(f"{slug}/table.css"), catalogue]
    return list(dict.fromkeys(needed))


@cache
def urls(*entries: str) -> tuple[str, ...]:
    """The addresses of these static modules and of all that they import."""
    return tuple(map(static, _walk(entries)))


def _walk(entries: tuple[str, ...]) -> list[str]:
    names = list(entries)
    for name in names:  # The list grows while it is walked.
        names += [imported for imported in _named(IMPORT, name) if imported not in names]
    return names


def _named(pattern: re.Pattern[str], module: str) -> list[str]:
    """The static files that a module names in this way."""
    path = finders.find(module)
    source = Path(path).read_text(encoding="utf-8") if path else ""
    folder = posixpath.dirname(module)
    return [posixpath.normpath(f"{folder}/{relative}") for relative in pattern.findall(source)]
