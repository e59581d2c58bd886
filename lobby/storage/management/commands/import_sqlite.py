import tempfile
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.apps import apps
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import Error, connection, connections, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from lobby.accounts.models import User
from lobby.storage import snapshot
from lobby.tables.models import Table

SOURCE = "imported"


class Command(BaseCommand):
    help = "Copies an embedded site into the empty PostgreSQL database of DATABASE_URL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "folder", metavar="FOLDER", type=Path, help="its data folder; it is left as it is"
        )

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        if connection.vendor != "postgresql":
            raise CommandError("Set DATABASE_URL to the PostgreSQL database that is to be filled.")
        import psycopg  # Not above: it may be missing on an embedded site.

        try:
            with _as_source(folder / snapshot.DATABASE_FILE if folder.is_dir() else folder):
                call_command("migrate", verbosity=0, interactive=False)
                _copy_all()
        except (Error, psycopg.Error) as error:
            raise CommandError(f"Nothing was imported: {error}") from None
        accounts, tables = User.objects.count(), Table.objects.count()
        self.stdout.write(f"Imported. Accounts: {accounts}. Tables: {tables}.")


@contextmanager
def _as_source(database: Path) -> Iterator[None]:
    """Opens a copy, and brings that up to this version."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, snapshot.DATABASE_FILE)
        snapshot.take(database, copy)
        sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": copy, "OPTIONS": {}}
        connections.settings[SOURCE] = {**connection.settings_dict, **sqlite}
        try:
            loader = MigrationLoader(connections[SOURCE])
            if loader.applied_migrations.keys() - loader.disk_migrations.keys():
                raise CommandError(f"{database} is from a later version. Upgrade first.")
            call_command("migrate", database=SOURCE, verbosity=0, interactive=False)
            yield
        finally:
            connections[SOURCE].close()


def copied_models() -> list[type[Model]]:
    every = apps.get_models(include_auto_created=True)
    return [model for model in every if model._meta.managed and not model._meta.proxy]


@transaction.atomic
def _copy_all() -> None:
    if User.objects.exists() or Table.objects.exists():
        raise CommandError("The PostgreSQL database holds a site already. Name an empty one.")
    models = copied_models()
    with connection.cursor() as cursor:
        # `migrate` has numbered content types and permissions anew; the source's numbers count.
        cursor.execute(f"TRUNCATE {', '.join(_quoted(model._meta.db_table) for model in models)}")
    for model in models:
        _copy_rows(model)
    _copy_counters(models)


def _copy_rows(model: type[Model]) -> None:
    fields = [field for field in model._meta.concrete_fields if not field.generated]
    columns = ", ".join(_quoted(str(field.column)) for field in fields)
    rows = model._base_manager.using(SOURCE).values_list(*(field.attname for field in fields))
    statement = f"COPY {_quoted(model._meta.db_table)} ({columns}) FROM STDIN"
    with connection.cursor() as cursor, cursor.copy(statement) as copy:
        for row in rows.iterator():
            pairs = zip(fields, row, strict=True)
            copy.write_row([field.get_db_prep_save(value, connection) for field, value in pairs])


def _copy_counters(models: list[type[Model]]) -> None:
    """Not the highest id in use: a deleted guest's id stays in seats, and is given to nobody."""
    with connections[SOURCE].cursor() as source, connection.cursor() as cursor:
        source.execute("SELECT name, seq FROM sqlite_sequence WHERE seq > 0")
        last_ids = dict(source.fetchall())
        for model in models:
            if last_id := last_ids.get(model._meta.db_table):
                cursor.execute(
                    "SELECT setval(pg_get_serial_sequence(%s, %s), %s)",
                    [_quoted(model._meta.db_table), model._meta.pk.column, last_id],
                )


def _quoted(name: str) -> str:
    return connection.ops.quote_name(name)
