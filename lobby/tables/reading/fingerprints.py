"""Lets the audit skip a replay that has succeeded before, on the same data with the same code.

Replaying a table takes many times as long as reading it. The fingerprints are kept in a file, so
the audit writes nothing to the database.
"""

import hashlib
import inspect
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec
from django.conf import settings

from lobby import deal, tables
from lobby.contract import games
from lobby.tables.models import Table
from lobby.tables.reading.logs import Entry


def of(table: Table, log: list[Entry]) -> str:
    """Covers every column, the log, and the source of the game, the dealer and the tables."""
    columns = [getattr(table, field.attname) for field in Table._meta.fields]
    data = _source_digest(table.game) + msgspec.json.encode([columns, log])
    return hashlib.sha256(data).hexdigest()[:32]


def load() -> dict[str, str]:
    """By table. A file that is missing or damaged only costs replays."""
    try:
        lines = _path().read_text("ascii", errors="replace").splitlines()
    except OSError:
        return {}
    return {table_id: digest for table_id, _, digest in (line.partition(" ") for line in lines)}


def store(known: dict[str, str]) -> None:
    with suppress(OSError):
        lines = "".join(f"{table_id} {digest}\n" for table_id, digest in known.items())
        _path().write_text(lines, "ascii", errors="replace")


def _path() -> Path:
    return Path(settings.AUDIT_FINGERPRINTS)


@cache
def _source_digest(game: str) -> bytes:
    sources = [Path(deal.__file__), *sorted(Path(tables.__file__).parent.rglob("*.py"))]
    if game in games():
        sources += sorted(Path(inspect.getfile(type(games()[game]))).parent.rglob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).digest()
