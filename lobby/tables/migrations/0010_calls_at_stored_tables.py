from typing import Any

from django.db import migrations, models


def plan_afresh(apps: Any, schema_editor: Any) -> None:
    """A stored table with no clock is next due at its deadline, too late for a reminder."""
    tables = apps.get_model("tables", "Table").objects.using(schema_editor.connection.alias)
    unclocked = tables.filter(mode="people", status="running", settled=False, clocks={})
    unclocked.filter(due_at__isnull=False).update(due_at=models.F("moved_at"))


class Migration(migrations.Migration):

    dependencies = [
        ('tables', '0009_tournament_games'),
    ]

    operations = [
        migrations.AddIndex(
            model_name='table',
            index=models.Index(condition=models.Q(('quick', True), ('status', 'waiting')), fields=['game', 'status', 'created_at'], name='table_searching'),
        ),
        migrations.RunPython(plan_afresh, migrations.RunPython.noop),
    ]
