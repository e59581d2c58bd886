"""Sites as an operator runs them, with accounts and tables for the driver."""

import os
import resource
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tests.support.player import Player
from tests.support.processes import ROOT
from tests.support.site import Site

SET_UPS = ("embedded", "production")

_ACCOUNTS = """
import secrets
from django.db import transaction

result = []
for _ in range(count):
    name = f"Player{secrets.token_hex(5)}"
    with transaction.atomic():
        result.append({"name": name, **new_player(name, None, {})})
"""

_TABLES = """
from random import Random
from lobby.accounts.models import User
from lobby.tables.actions import joining, opening
from lobby.tables.core import move_path, seating, state_cache
from lobby.tables.core.change import changing
from lobby.tables.core.setup import Setup

result = []
for game, host, guest, depth in plans:
    rng = Random(host)
    setup = Setup(game, "people", {"players": 2}, clocks=clocks)
    table = opening.open_table(User.objects.get(pk=host), setup)
    joining.join(table.id, User.objects.get(pk=guest))
    with changing(table.id) as change:
        seating.begin(change, fill=False)
        for _ in range(depth):
            legal = table.rules.legal(state_cache.state_of(change.table))
            move_path.apply(change, rng.choice(legal), "person")
    result.append(table.id)
"""


def real_site(set_up: str, *, webs: int = 1, workers: int = 1, root: Path = ROOT) -> Site:
    """The product's own settings: commits wait for the disk, and limits and showing times hold."""
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 65_536), hard))
    return Site(
        set_up == "production",
        webs=webs,
        workers=workers,
        durable=True,
        root=root,
        PYTHONPATH=os.pathsep.join([str(root), str(root / "platform")]),
        DJANGO_SETTINGS_MODULE="speedtisch.settings",
        SPEEDTISCH_RATE_LIMITS="on",
        SPEEDTISCH_SHOWING_FACTOR=1,
        SPEEDTISCH_CLOCK_FILE="",
    )


@contextmanager
def checkout(folder_or_revision: str) -> Iterator[Path]:
    """Another version of this project, which runs on the packages installed for this one."""
    if Path(folder_or_revision, "platform", "speedtisch").is_dir():
        yield Path(folder_or_revision).resolve()
        return
    with tempfile.TemporaryDirectory(prefix="speedtisch-earlier-") as folder:
        archive = subprocess.check_output(["git", "archive", folder_or_revision], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Path(folder)


def pairs(site: Site, count: int) -> list[list[Player]]:
    """New accounts, two by two. With several web processes, the two use different ones."""
    players = [
        Player(site.urls[number % len(site.urls)], password="", **made)
        for number, made in enumerate(site.python(_ACCOUNTS, count=2 * count))
    ]
    return [players[first : first + 2] for first in range(0, len(players), 2)]


def lay_tables(site: Site, plans: list[tuple[str, list[Player], int]], **clocks: Any) -> list[str]:
    """For each game, pair and depth, a running table at which so many moves have been played."""
    given = [(game, host.id, guest.id, depth) for game, (host, guest), depth in plans]
    ids: list[str] = site.python(_TABLES, plans=given, clocks=clocks)
    return ids


def stored_moves(site: Site) -> int:
    code = """
    from lobby.tables.models import Row
    result = Row.objects.filter(cause="person").count()
    """
    return int(site.python(code))


def require_clean_log(site: Site) -> None:
    if "Traceback" in (news := site.news()):
        raise RuntimeError(f"The site failed under load:\n{news[-4000:]}")
