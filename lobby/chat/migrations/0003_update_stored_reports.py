from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery, Value
from django.db.models.functions import Concat


def update(apps: Any, schema_editor: Any) -> None:
    """Gives each report its table, and takes reported lines out of the admin's history."""
    database = schema_editor.connection.alias
    lines = apps.get_model("chat", "Line").objects.filter(pk=OuterRef("line"))
    reports = apps.get_model("chat", "Report").objects.using(database)
    reports.update(table=Subquery(lines.values("table")))
    entries = apps.get_model("admin", "LogEntry").objects.using(database)
    entries.filter(content_type__app_label="chat", content_type__model="report").update(
        object_repr=Concat(Value("#"), "object_id")
    )


class Migration(migrations.Migration):
    dependencies = [
        ("chat", "0002_reports_outlast_accounts"),
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("contenttypes", "0002_remove_content_type_name"),
    ]
    operations = [migrations.RunPython(update, migrations.RunPython.noop)]
