import os
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from lobby.storage import snapshot


class Command(BaseCommand):
    help = "Copies the embedded site into a new data folder. The site may go on running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", metavar="FOLDER", type=Path, help="must be new or empty")

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This site is on PostgreSQL. Back it up with pg_dump.")
        database = Path(connection.settings_dict["NAME"])
        try:
            if folder.exists() and any(folder.iterdir()):
                raise CommandError(f"{folder} is not empty. Name a new folder.")
            (_fill if folder.exists() else _create)(folder, database)
        except OSError as error:
            raise CommandError(f"Cannot write {folder}: {error.strerror}.") from None
        self.stdout.write(f"Backed up to {folder}.")


def _create(folder: Path, database: Path) -> None:
    """The folder gets its name only once it is whole, so half a backup never passes for one."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, "data")
        draft.mkdir(mode=0o700)
        _copy(database, draft)
        draft.rename(folder)


def _fill(folder: Path, database: Path) -> None:
    """Nothing can be renamed onto a mounted drive, or on Windows onto any folder."""
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        for file in _copy(database, Path(scratch)):
            file.rename(folder / file.name)


def _copy(database: Path, target: Path) -> list[Path]:
    """The files that were written. The database is last, since it marks a backup as whole."""
    key, files = database.with_name("secret_key"), [target / snapshot.DATABASE_FILE]
    files[0].touch(mode=0o600)
    snapshot.take(database, files[0])
    if key.exists():
        files.insert(0, target / key.name)
        files[0].touch(mode=0o600)
        with files[0].open("wb") as copy:
            copy.write(key.read_bytes())
            copy.flush()
            os.fsync(copy.fileno())
    return files
