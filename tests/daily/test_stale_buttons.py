"""A button starts what it offered, or nothing, however old its page is."""

import re

import pytest

from lobby.daily.models import Attempt
from lobby.tables.actions import aborting, leaving
from lobby.tables.models import Table
from tests.daily.helpers import attempt, days_list, finished, set_time

pytestmark = pytest.mark.django_db


def button(client, path="/daily/tiny/"):
    name, value = re.search(
        r'name="(first|practice)" value="(.*?)"', client.get(path).text
    ).groups()
    return {name: value}


def press(client, fields):
    return client.post("/daily/tiny/play/", fields, follow=True)


@pytest.mark.parametrize("later", ["00:30", "09:00"])
@pytest.mark.parametrize("page", ["/tiny/", "/daily/tiny/", "/tables/{}/daily/"])
def test_practice_offered_before_midnight_is_practice_of_that_deal(ada, client, clock, page, later):
    first = finished(ada).table
    offered = button(client, page.format(first.id))
    set_time(clock, f"2031-06-12 {later}+02:00")
    table = press(client, offered).context["table"]
    assert (table.practice, table.deal_hash) == (True, first.deal_hash)
    assert Attempt.objects.count() == 1


def test_a_first_attempt_offered_yesterday_shows_the_new_deal_first(ada, client, clock):
    offered = button(client)
    set_time(clock, "2031-06-12 00:30+02:00")
    assert "A new day has begun" in press(client, offered).text
    assert not Table.objects.exists()


def test_a_first_attempt_offered_twice_is_resumed_and_never_becomes_practice(ada, client):
    offered = button(client)
    table = press(client, offered).context["table"]
    assert press(client, offered).context["table"].id == table.id
    leaving.leave(table.id, ada.pk)
    assert "You have had your first attempt" in press(client, offered).text
    assert Table.objects.count() == 1


def test_nobody_practises_an_open_deal_before_their_first_attempt(ada, client):
    assert "Practice comes after" in press(client, {"practice": "2031-06-11"}).text
    assert not Table.objects.exists()


def test_an_attempt_that_an_admin_aborts_is_void_and_may_be_started_again(ada, client):
    at = attempt(ada)
    aborting.abort(at.id)
    assert days_list(ada) == []
    assert "daily-own" not in client.get("/tiny/").text
    again = press(client, button(client, f"/tables/{at.id}/daily/")).context["table"]
    assert (again.practice, Attempt.objects.get().table_id) == (False, again.id)


def test_an_abort_after_the_close_changes_no_list(ada, clock):
    at = attempt(ada)
    set_time(clock, "2031-06-12 09:00+02:00")
    aborting.abort(at.id)
    assert Attempt.objects.get().outcome == "too_late"
