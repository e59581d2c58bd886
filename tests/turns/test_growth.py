"""What runs by itself must not read the slow tables that wait. `benchmarks/` has the figures."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from lobby.server import metric_families
from lobby.tables.actions.quick_game import quick_game
from lobby.tables.models import Table
from tests.tables.helpers import person
from tests.turns.helpers import slow

pytestmark = pytest.mark.django_db


def test_a_large_count_of_tables_is_not_taken_at_every_scrape(monkeypatch):
    monkeypatch.setattr(metric_families, "ALWAYS_COUNTED", 1)
    monkeypatch.setattr(metric_families, "TABLES_COUNTED_A_SECOND", 0.001)
    counts, found = metric_families.TableCounts(), []
    for _ in range(3):
        slow()
        found.append(counts.of(Table.objects.all())["tiny", "running"])
    assert found == [1, 2, 2]


def test_a_quick_game_is_sought_in_an_index_of_searches_alone():
    with CaptureQueriesContext(connection) as captured:
        quick_game(person(), "tiny")
    sql = next(each["sql"] for each in captured if 'FROM "tables_table"' in each["sql"])
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SET LOCAL enable_seqscan = off")
        cursor.execute(f"{connection.ops.explain_query_prefix()} {sql}")
        assert "table_searching" in str(cursor.fetchall())
