"""For migrations that change a table whose ids must never be given out twice.

SQLite changes a table by copying it, and the copy counts on from the highest id that is left. A
deleted player's id is still on seats, so a new account would inherit their games.
"""

from typing import Any

from django.db import migrations
from django.db.migrations.operations.base import Operation


def keeping_id_counter(table: str, *operations: Operation) -> list[Operation]:
    # The counter waits in SQLite's own table, under a name that no table has.
    kept = f"{table} before a migration"

    def on_sqlite(*statements: str) -> Any:
        def run(apps: Any, schema_editor: Any) -> None:
            if schema_editor.connection.vendor == "sqlite":
                for statement in statements:
                    schema_editor.execute(statement)

        return run

    save = on_sqlite(
        f"INSERT INTO sqlite_sequence SELECT '{kept}', seq FROM sqlite_sequence"
        f" WHERE name = '{table}'"
    )
    restore = on_sqlite(
        f"DELETE FROM sqlite_sequence WHERE name = '{table}'",
        f"UPDATE sqlite_sequence SET name = '{table}' WHERE name = '{kept}'",
    )
    return [migrations.RunPython(save, restore), *operations, migrations.RunPython(restore, save)]
