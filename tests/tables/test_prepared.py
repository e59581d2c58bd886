"""A prepared query gives what the ORM gives, on either database."""

import pytest
from django.forms import model_to_dict

from leaderboards.models import Result
from lobby import clock
from lobby.database.prepared import LONGEST_LIST, insert, prepared
from lobby.tables.core import store
from lobby.tables.models import Table
from tests.tables.helpers import people, running

pytestmark = pytest.mark.django_db(transaction=True)


def tables_of(user_ids, game):
    return Table.objects.filter(players__user__in=user_ids, game=game).defer("state").order_by("pk")


def facts_of(user_ids, game):
    return tables_of(user_ids, game).values_list("seats", "created_at", "listed", "players__user")


@pytest.mark.parametrize("count", [0, 1, 2, LONGEST_LIST, LONGEST_LIST + 1])
def test_each_call_finds_its_own_rows_with_converted_values(count):
    everyone = people(LONGEST_LIST + 2)
    for pair in zip(everyone[::2], everyone[1::2], strict=True):
        running(*pair)
    tables, facts = prepared(tables_of), prepared(facts_of)

    for chosen in (everyone[:count], everyone[::-1][:count]):
        ids = {user.pk for user in chosen}
        assert len(tables(ids, "tiny")) == count
        assert sorted(map(repr, facts(ids, "tiny"))) == sorted(map(repr, facts_of(ids, "tiny")))
        assert [*map(model_to_dict, tables(ids, "tiny"))] == [
            *map(model_to_dict, tables_of(ids, "tiny"))
        ]
        assert tables(ids, "tiny' OR '1' = '1") == []


def test_an_inserted_object_reads_back_whole():
    [ada] = people(1)
    given = Result(table_id="abc", user=ada, game="tiny", at=clock.now(), points=-3, rank=None)
    insert(given)
    assert model_to_dict(Result.objects.get(), exclude="id") == model_to_dict(given, exclude="id")


def test_a_fetched_table_has_the_values_and_types_that_the_orm_gives():
    table = running(*people(2)).table
    by_the_orm = Table.objects.get(pk=table.id)
    for column in store.TABLE_COLUMNS:
        ours, theirs = getattr(table, column), getattr(by_the_orm, column)
        assert (ours, type(ours)) == (theirs, type(theirs)), column
