"""An open deal shows its hash and nothing more."""

import hashlib
import json

import pytest
from django.urls import reverse

from lobby import clock as site_clock
from lobby import deal as dealer
from lobby.accounts import export, tokens
from lobby.daily import actions
from lobby.daily.models import Attempt
from lobby.tables.core import messages, state_cache
from lobby.tables.reading import history
from tests.daily.helpers import attempt, finished, set_time
from tests.tables.helpers import person

pytestmark = pytest.mark.django_db
CLOSE = "2031-06-12 02:00+02:00"


def all_that_is_shown(client, user, table):
    """Every page, record, API answer and socket message about this table and its deal."""
    client.force_login(user)
    first = Attempt.objects.get(table=table)
    pages = [
        f"/{table.game}/",
        *(f"/daily/{table.game}/{part}" for part in ("", "panel/", "2031-06-11/")),
        *(f"/tables/{table.id}/{part}" for part in ("", "daily/", "points/")),
        f"/players/{first.user_id}/",
        f"/api/v1/tables/{table.id}",
        f"/api/v1/tables/{table.id}/record",
        f"/api/v1/leaderboards/{table.game}?period=daily",
        "/admin/daily/deal/",
        f"/admin/daily/deal/{first.deal_id}/change/",
        f"/admin/daily/attempt/{first.pk}/change/",
        f"/admin/tables/table/{table.id}/change/",
        f"/admin/tables/table/{table.id}/log/",
    ]
    names = ("replay", "replay_frames", "replay_record", "replay_deal", "replay_review")
    pages += [reverse(name, args=[table.id]) for name in names]
    headers = {"Authorization": f"Bearer {tokens.issue(user, 'test')}"}
    shown = {}
    for path in pages:
        response = client.get(path, headers=headers)
        assert response.status_code in (200, 403, 409), path
        shown[path] = response.text
    shown["export"] = json.dumps(export.data_of(user), default=str)
    shown["socket"] = messages.sync_message(table, 0)
    return shown


@pytest.mark.parametrize("over", [False, True])
def test_nothing_shows_the_seed_until_the_close_not_even_to_an_admin(client, clock, over):
    admin = person(is_staff=True, is_superuser=True)
    table = (finished if over else attempt)(admin).table
    set_time(clock, "2031-06-12 01:59+02:00")
    for where, text in all_that_is_shown(client, admin, table).items():
        assert table.secret not in text, where
        assert table.seed.hex() not in text, where
    set_time(clock, CLOSE)
    shown = all_that_is_shown(client, admin, table)
    assert table.secret in shown["/daily/tiny/2031-06-11/"]
    assert (table.secret in shown[f"/api/v1/tables/{table.id}/record"]) == over


@pytest.mark.parametrize("game", ["borgo", "orbit"])
def test_what_a_player_is_told_does_not_depend_on_the_coming_draws(ada, game):
    at = attempt(ada, game)
    at.move()
    table, other = at.table, at.table
    other.secret = dealer.new_secret().hex()

    def told(table):
        snapshot = messages.snapshot(table, site_clock.seconds())
        return {**snapshot, "deal_hash": None}, {**history.record(table), "deal": None}

    assert told(table) == told(other)
    assert len(history.record(table)["draws"]) == table.drawn
    assert state_cache.state_of(table) == list(history.steps(table))[-1].after


def test_until_the_close_nobody_else_reads_a_table_not_even_an_admin(ada, client, clock):
    table = finished(ada).table
    admin = person(is_staff=True, is_superuser=True)
    client.force_login(admin)
    headers = {"Authorization": f"Bearer {tokens.issue(admin, 'test')}"}
    paths = (
        f"/tables/{table.id}/",
        f"/api/v1/tables/{table.id}",
        f"/api/v1/tables/{table.id}/record",
        f"/admin/tables/table/{table.id}/log/",
    )
    assert {client.get(path, headers=headers).status_code for path in paths} == {403}
    set_time(clock, CLOSE)
    assert {client.get(path, headers=headers).status_code for path in paths} == {200}


def test_the_hash_of_the_morning_fits_the_secret_and_the_seed_of_the_close(ada, client, clock):
    set_time(clock, "2031-06-11 00:00+02:00")
    published = client.get("/daily/tiny/").context["day"].deal.hash
    assert published in client.get("/daily/tiny/").text
    table = finished(ada).table
    set_time(clock, CLOSE)
    page = client.get("/daily/tiny/2031-06-11/")
    revealed = page.context["day"].deal.revealed
    secret = bytes.fromhex(revealed["secret"])
    assert hashlib.sha256(b"speedtisch-commitment" + secret).hexdigest() == published
    assert hashlib.sha256(secret).hexdigest() == revealed["seed"] == table.seed.hex()
    assert revealed["seed"] in page.text
    assert actions.todays_deal("tiny").revealed is None
