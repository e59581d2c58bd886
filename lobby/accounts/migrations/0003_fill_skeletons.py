from typing import Any

from django.db import migrations

from lobby.accounts import confusables


def fill(apps: Any, schema_editor: Any) -> None:
    User = apps.get_model("accounts", "User")
    rows = [
        (confusables.skeleton(name), confusables.caseless_skeleton(name), pk)
        for pk, name in User.objects.using(schema_editor.connection.alias).values_list("pk", "username")
    ]
    with schema_editor.connection.cursor() as cursor:
        cursor.executemany(
            "UPDATE accounts_user SET skeleton = %s, caseless_skeleton = %s WHERE id = %s", rows
        )


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_skeletons_and_login_generation")]
    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
