import shutil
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
            folder.parent.mkdir(parents=True, exist_ok=True)
            # It gets its name only once it is whole, so half a backup never passes for one.
            with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
                draft = Path(scratch, "data")
                draft.mkdir(mode=0o700)
                snapshot.take(database, draft / snapshot.DATABASE_FILE)
                if (key := database.with_name("secret_key")).exists():
                    shutil.copy(key, draft)
                draft.rename(folder)
        except OSError as error:
            raise CommandError(f"Cannot write {folder}: {error.strerror}.") from None
        self.stdout.write(f"Backed up to {folder}.")
