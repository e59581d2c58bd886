import pytest
from django.conf import settings
from django.contrib import admin
from django.contrib.auth.models import Group

from lobby.accounts.models import User
from lobby.backoffice.base import address_of, list_address
from lobby.chat import actions as chat
from lobby.chat.models import Line, Report
from lobby.daily.models import Attempt, Deal
from lobby.inbox.models import Delivery
from lobby.jobs import queue
from lobby.puzzles.models import Puzzle
from lobby.tables.actions import leaving
from lobby.tables.models import Row, Status, Table
from lobby.taler.models import Transfer
from lobby.tournaments.models import Tournament
from tests.backoffice.helpers import action_url, found
from tests.daily.helpers import days_list, finished
from tests.tables.helpers import audit, balances, people, person, running, waiting
from tests.tournaments.helpers import Cup

pytestmark = pytest.mark.usefixtures("boss")
READ_ONLY = (Table, Transfer, Line, Report, Deal, Attempt)


@pytest.fixture
def _some_of_everything(db):
    host, guest = people(2)
    at = running(host, guest, stake=10)
    chat.say(at.id, host.pk, "Hello")
    chat.report(at.id, guest.pk, Line.objects.get().pk)
    at.play_out()
    waiting(host)
    finished(host)
    Cup(2).next()


@pytest.mark.usefixtures("_some_of_everything")
def test_every_page_opens_and_none_shows_a_secret(client):
    secrets = [part for table in Table.objects.all() for part in (table.secret, table.seed.hex())]
    assert {model for model in admin.site._registry if model._meta.managed} == {
        *READ_ONLY,
        Delivery,
        Puzzle,
        Tournament,
        User,
        Group,
    }
    for model in (*READ_ONLY, Delivery, Puzzle, Tournament, User):
        paths = [list_address(model), list_address(model, q="x'%\0"), list_address(model, q="x")]
        for path in (*paths, *map(address_of, model.objects.all())):
            page = client.get(path)
            assert page.status_code == 200, path
            assert not any(secret in page.text for secret in secrets), path


@pytest.mark.usefixtures("_some_of_everything")
def test_the_ledger_the_log_and_the_rest_cannot_be_edited(client):
    for model in READ_ONLY:
        page = address_of(model.objects.first())
        for path in (page, page.replace("/change/", "/delete/"), list_address(model) + "add/"):
            assert client.post(path, {"post": "yes"}).status_code == 403, path
    assert not admin.site.is_registered(Row)


@pytest.mark.parametrize(
    ("model", "lookup"),
    [
        (Table, "secret__startswith"),
        (Table, "state__contains"),
        (Table, "rows__draws__contains"),
        (Deal, "secret__gt"),
        (Attempt, "deal__secret__gt"),
        (User, "password__startswith"),
    ],
)
def test_no_list_filters_by_a_hidden_column(client, model, lookup):
    assert client.get(list_address(model, **{lookup: "a"})).status_code == 400


def test_tables_are_found_by_id_link_and_player(client):
    host, guest = people(2)
    table = running(host, guest).table
    running(*people(2))
    link = f"https://example.org/tables/{table.id}/"
    for term in (table.id, link, f"{link}replay/", f"{link}replay/?a=1#7", guest.username.upper()):
        assert found(client, Table, q=term) == [table]
    assert found(client, Table, players__user=guest.pk) == [table]


def test_the_log_has_every_row_with_its_mover(client):
    at = running(*people(2))
    mover = at.mover
    at.move()
    rows = client.get(f"/admin/tables/table/{at.id}/log/").context["rows"]
    assert [line["row"].cause for line in rows] == at.causes
    assert (rows[-1]["name"], rows[-1]["move"]) == (mover.username, '{"do": "keep"}')


def test_an_abort_returns_the_stakes_once(client):
    users = people(2)
    at = running(*users, stake=100)
    for _ in range(2):
        client.post(action_url(at.table, "abort"))
        assert (at.table.status, balances(*users)) == (Status.ABORTED, [500, 500])
    audit()


@pytest.mark.parametrize(("is_paid", "words"), [(False, "has gone back"), (True, "stays paid")])
def test_an_abort_says_what_became_of_the_pot(client, is_paid, words):
    users = people(2)
    at = running(*users, stake=100)
    if is_paid:
        leaving.leave(at.id, users[0].pk)
    assert words in client.post(action_url(at.table, "abort"), follow=True).text


def test_a_failing_table_is_on_the_first_page_and_shows_its_failure(client):
    at = running(*people(2))
    running(*people(2))
    Table.objects.filter(pk=at.id).update(failures=3, last_failure="KeyError: <tile>")
    assert "<b>1</b> Failing tables" in client.get("/admin/").text
    assert found(client, Table, jobs="failing") == [at.table]
    assert "KeyError: &lt;tile&gt;" in client.get(address_of(at.table)).text


def test_the_ledger_is_searched_by_name(client):
    user, _ = people(2)
    assert [it.target for it in found(client, Transfer, q=user.username)] == [f"player:{user.pk}"]


def test_a_result_is_struck_with_a_reason_and_can_be_restored(client):
    user = person()
    finished(user)
    listed = days_list(user)
    (attempt,) = found(client, Attempt, deal=Deal.objects.get().pk)
    client.post(action_url(attempt, "strike"), {"reason": ""})
    assert days_list(user) == listed
    client.post(action_url(attempt, "strike"), {"reason": "Two accounts"})
    assert days_list(user) == []
    client.post(action_url(attempt, "restore"))
    assert days_list(user) == listed


def test_a_player_gets_no_page_of_the_admin(client):
    at = running(*people(2))
    client.force_login(person())
    for path in ("/admin/", f"/admin/tables/table/{at.id}/log/", action_url(at.table, "abort")):
        assert client.post(path).url.startswith("/admin/login/")
    assert at.table.status == Status.RUNNING


@pytest.mark.skipif(not settings.REDIS_URL, reason="The embedded set-up has no RQ queues.")
def test_the_queues_show_a_waiting_job(client):
    queue.enqueue("moves", "lobby.tables.due.dispatch.run", "sometable", 7)
    assert "<b>1</b> Waiting jobs" in client.get("/admin/").text
    assert "moves" in client.get("/admin/django_rq/dashboard/").text
    (job,) = queue.rq_queue("moves").jobs
    moves = f"/admin/django_rq/dashboard/queues/{sorted(queue.THREADS).index('moves')}/"
    assert job.id in client.get(moves).text
    assert "sometable" in client.get(f"{moves}{job.id}/").text
    for gone in ("queues/99/", "workers/99/", "schedulers/99/", "queues/0/done-since/delete/"):
        assert client.get(f"/admin/django_rq/dashboard/{gone}").status_code == 404


def test_tables_are_filtered_by_game(client):
    tiny, borgo = (running(*people(2), game=game).table for game in ("tiny", "borgo"))
    assert found(client, Table, game="borgo") == [borgo]
    assert found(client, Table) == [borgo, tiny]
