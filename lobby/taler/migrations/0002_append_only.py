"""The database itself refuses to rewrite a transfer.

On SQLite only the model refuses to delete one, since Django empties a test database by DELETE.
"""

from typing import Any

from django.db import migrations

STATEMENTS = {
    "postgresql": [
        """CREATE FUNCTION taler_refuse() RETURNS trigger LANGUAGE plpgsql AS $$
           BEGIN RAISE integrity_constraint_violation USING MESSAGE = 'the ledger is append-only';
           END $$""",
        """CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON taler_transfer
           FOR EACH ROW EXECUTE FUNCTION taler_refuse()""",
    ],
    "sqlite": [
        """CREATE TRIGGER append_only BEFORE UPDATE ON taler_transfer
           BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END"""
    ],
}
REVERSALS = {"postgresql": "DROP FUNCTION taler_refuse CASCADE", "sqlite": "DROP TRIGGER append_only"}


def guard(apps: Any, editor: Any) -> None:
    for statement in STATEMENTS[editor.connection.vendor]:
        editor.execute(statement, params=None)


def unguard(apps: Any, editor: Any) -> None:
    editor.execute(REVERSALS[editor.connection.vendor])


class Migration(migrations.Migration):
    dependencies = [("taler", "0001_initial")]
    operations = [migrations.RunPython(guard, unguard)]
