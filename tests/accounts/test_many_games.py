"""A player with many games. `benchmarks.growth` times the same on a big site."""

import json

import pytest
from django.core.serializers.json import DjangoJSONEncoder
from django.db import connection
from django.test.utils import CaptureQueriesContext

from lobby.accounts import actions, erasure, export, guests
from lobby.chat import actions as chat
from lobby.jobs import batches
from lobby.pages.accounts import download
from lobby.tables.actions import renaming
from lobby.tables.due import clean_up
from lobby.tables.models import Row, Table
from lobby.tables.reading import history
from tests.accounts.helpers import account
from tests.support.player import http
from tests.tables.helpers import against_computer, audit, running

DAY = 86_400


def play(count, *users):
    for _ in range(count):
        running(*users).play_out()


def queries_of(work):
    with CaptureQueriesContext(connection) as queries:
        work()
    return len(queries)


def names_of(user):
    return {table.seat_of(user.pk).name for table in Table.objects.all()}


def test_old_and_running_tables_get_the_new_name_and_then_none(
    ada, clock, monkeypatch, django_capture_on_commit_callbacks
):
    bob = account("Bob")
    play(5, ada, bob)
    clock.advance(DAY)
    running(ada, bob)
    revisions = dict(Table.objects.values_list("id", "rev"))
    monkeypatch.setattr(renaming, "RENAMED_AT_ONCE", 2)
    with django_capture_on_commit_callbacks(execute=True):
        actions.rename(ada, "Grace")
    assert (names_of(ada), names_of(bob)) == ({"Grace"}, {"Bob"})
    assert all(table.rev > revisions[table.id] for table in Table.objects.all())
    erasure.erase(ada)
    assert (names_of(ada), names_of(bob)) == ({"Anonym"}, {"Bob"})
    audit()


def test_renaming_and_the_download_need_no_query_for_each_game(ada, clock):
    bob, counts = account("Bob"), []
    for name in ("Grace", "Hedy"):
        play(3, ada, bob)
        clock.advance(DAY)
        renamed = queries_of(lambda name=name: renaming.rename(ada.pk, name))
        counts.append((renamed, queries_of(lambda: list(export.pieces_of(ada)))))
    assert counts[0] == counts[1]


@pytest.mark.parametrize("in_memory", [100, 10**6])
def test_the_download_holds_each_games_whole_record(client, ada, monkeypatch, in_memory):
    play(2, ada, account("Bob"))
    chat.say(Table.objects.first().id, ada.pk, 'Grüße, "\\n" 🎲')
    monkeypatch.setattr(download, "MOST_BYTES_IN_MEMORY", in_memory)
    response = client.post("/accounts/download/")
    assert (response.streaming, response["Content-Type"]) == (in_memory == 100, "application/json")
    data = json.loads(response.getvalue())
    ada.refresh_from_db()
    assert data == json.loads(json.dumps(export.data_of(ada), cls=DjangoJSONEncoder))
    records = [history.record(table) for table in Table.objects.order_by("created_at")]
    assert [table["record"] for table in data["tables"]] == records


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_the_server_sends_a_large_download_whole(live, encoding):
    ada, token = live.player(), "a" * 32
    chatter = """
        from lobby.chat.models import Line
        Line.objects.bulk_create(Line(table_id=at, user_id=by, text="ä" * 500) for _ in range(900))
    """
    live.python(chatter, at=ada.open_table()["id"], by=ada.id)
    cookies = f"sessionid={ada.session}; csrftoken={token}"
    headers = {"Cookie": cookies, "X-CSRFToken": token, "Accept-Encoding": encoding}
    response = http.post(f"{live.url}/accounts/download/", headers=headers)
    assert response.headers["Content-Disposition"] == 'attachment; filename="speedtisch.json"'
    assert [line["text"] for line in response.json()["chat"]] == ["ä" * 500] * 900


def test_only_tables_that_belong_to_nobody_are_dropped(ada, clock):
    guest = guests.create()
    tables = [against_computer(user) for user in (ada, *[guest] * 6)]
    for at in tables:
        at.play_out()
    erasure.erase(guest)
    clock.advance(8 * DAY)
    clean_up.drop_ownerless_tables()
    assert list(Table.objects.values_list("id", flat=True)) == [tables[0].id]
    assert set(Row.objects.values_list("table", flat=True)) == {tables[0].id}


def test_batches_cover_every_item_once():
    assert list(batches.paced("abcde", 2)) == ["ab", "cd", "e"]
