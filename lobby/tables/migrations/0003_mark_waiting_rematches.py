from typing import Any

from django.conf import settings
from django.db import migrations


def mark_waiting_rematches(apps: Any, schema_editor: Any) -> None:
    tables = apps.get_model("tables", "Table").objects.using(schema_editor.connection.alias)
    players = apps.get_model("tables", "Player").objects.using(schema_editor.connection.alias)
    players.filter(playing=False, table__status="waiting").update(invited=True)
    unfinished = tables.filter(is_rematch=True, ended_at=None).values("id")
    for old, new in tables.filter(rematch_id__in=unfinished).values_list("id", "rematch_id"):
        tables.filter(id=new).update(previous_id=old)


class Migration(migrations.Migration):
    dependencies = [("tables", "0002_kept_seats_and_endings")]

    operations = [migrations.RunPython(mark_waiting_rematches, migrations.RunPython.noop)]
