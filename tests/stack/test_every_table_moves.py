"""The move to PostgreSQL must take every table and column, also one that is added later."""

from contextlib import closing
from textwrap import dedent

import pytest
from django.db import connection

from lobby.inbox import mail_links, push, subscriptions
from lobby.storage.management.commands.import_sqlite import copied_models
from tests.inbox.conftest import service  # noqa: F401
from tests.inbox.helpers import tell
from tests.stack.test_stored_site import EVERYTHING
from tests.support.needs import need
from tests.support.site import Site
from tests.tables.helpers import person


def test_the_move_leaves_out_no_table_or_column_of_the_database(db):
    with connection.cursor() as cursor:
        stored = {
            (table, column.name)
            for table in connection.introspection.table_names(cursor)
            for column in connection.introspection.get_table_description(cursor, table)
            if table != "django_migrations"  # PostgreSQL has run its own
        }
    copied = {
        (model._meta.db_table, field.column)
        for model in copied_models()
        for field in model._meta.concrete_fields
    }
    assert stored == copied


@pytest.mark.usefixtures("service")
def test_an_inbox_moves_whole_with_the_sites_key_and_what_is_on_its_way(transactional_db, request):
    if connection.vendor != "sqlite":
        pytest.skip("It moves the test's own database, which must be SQLite.")
    need("PostgreSQL", "Redis")
    ada = person(email="ada@example.org")
    subscriptions.subscribe(ada.pk, request.getfixturevalue("service").subscription())
    mail_links.confirm(mail_links.confirmation_key(ada), "")
    tell(ada, "Zoë")
    push.server_key()
    names = {}
    exec(dedent(EVERYTHING), names)
    assert all(rows for label, rows in names["result"].items() if label.startswith("inbox."))
    with closing(Site(production=True)) as site:
        site.start_services()
        site.manage("import_sqlite", connection.settings_dict["NAME"], check=True)
        assert site.python(EVERYTHING) == names["result"]
