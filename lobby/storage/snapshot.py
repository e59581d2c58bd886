import sqlite3
from contextlib import closing
from pathlib import Path

from django.core.management.base import CommandError

DATABASE_FILE = "speedtisch.sqlite3"


def take(database: Path, copy: Path) -> None:
    """One moment's picture in one file, while the site runs. A plain copy would miss the WAL."""
    if not database.is_file():
        raise CommandError(f"There is no site's database at {database}.")
    try:
        with closing(sqlite3.connect(database, timeout=20)) as source:
            source.execute("SELECT 1 FROM django_migrations")
            with closing(sqlite3.connect(copy)) as target:
                target.execute("PRAGMA fullfsync=ON")  # macOS flushes its disk only with this
                source.backup(target)
                target.execute("PRAGMA journal_mode=DELETE")
                (verdict,) = target.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.Error as error:
        raise CommandError(f"Cannot copy {database}: {error}.") from None
    if verdict != "ok":
        raise CommandError(f"{database} is damaged: {verdict}")
