"""Keeps a migrated SQLite test database between runs of `--quick`. Migrating takes seconds."""

import hashlib
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from django.apps import apps

from tests.support.processes import ROOT


def copy_in(folder):
    """Its name changes with any migration, any pinned package, and the list of apps."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes())
    for app in apps.get_app_configs():
        digest.update(app.name.encode())
        for file in sorted(Path(app.path).glob("migrations/*.py")):
            digest.update(file.name.encode() + file.read_bytes())
    return folder / f"{digest.hexdigest()[:16]}.sqlite3"


def restore(copy, database):
    """False if there is no such copy yet."""
    if copy.exists():
        shutil.copy(copy, database)
        return True
    return False


def keep(copy, database):
    """Several processes may do this at once."""
    for outdated in set(copy.parent.glob("*.sqlite3")) - {copy}:
        outdated.unlink(missing_ok=True)
    draft = copy.with_suffix(f".{os.getpid()}")
    with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(draft)) as target:
        source.backup(target)
    draft.replace(copy)
