from dataclasses import replace

import pytest
from django.core.cache import cache

from lobby.accounts.models import User
from lobby.daily import actions, past
from lobby.daily.models import Attempt, Deal
from lobby.errors import Unavailable
from lobby.jobs import compiling
from lobby.tables.models import Table
from lobby.tables.reading import history
from tests.daily.helpers import finished, play_on, set_time
from tests.tables.helpers import At, person
from tests.tiny.master import TinyMaster
from tests.tiny.plug import Tiny
from tests.tiny.rules import KEEP

pytestmark = pytest.mark.django_db
DAY = "2031-06-11"


@pytest.fixture
def master(monkeypatch):
    monkeypatch.setattr(Tiny, "master", TinyMaster())
    monkeypatch.setattr(Tiny, "info", replace(Tiny.info, levels=Tiny.info.levels | {"master": ""}))


def practise(client, day=DAY):
    return client.post("/daily/tiny/play/", {"practice": day})


def test_a_newcomer_practises_on_a_closed_deal_with_its_pile_and_no_place_in_its_list(
    client, clock
):
    first = finished(person(), KEEP)
    set_time(clock, "2031-06-12 02:00+02:00")
    url = practise(client).url
    assert practise(client).url == url
    assert "Resume your practice" in client.get(f"/daily/tiny/{DAY}/").text
    at = At(Table.objects.get(pk=url.split("/")[2]))
    play_on(at, KEEP)
    assert history.record(at.table)["draws"] == history.record(first.table)["draws"]
    assert at.table.kind.is_practice
    assert Attempt.objects.count() == User.objects.filter(is_guest=True).count() == 1
    panel = client.get(f"{url}daily/").text
    assert "Play this deal for practice" in panel
    assert first.table.seats[0].name not in panel


@pytest.mark.parametrize("moment", [f"{DAY} 13:00+02:00", "2031-06-12 01:59+02:00"])
def test_nobody_practises_on_a_deal_that_others_still_play(client, clock, moment):
    actions.todays_deal("tiny")
    set_time(clock, moment)
    assert "login" in practise(client).url
    assert not User.objects.exists()
    client.force_login(person(is_guest=True))
    assert practise(client).status_code == 403
    assert "Play this deal for practice" not in client.get(f"/daily/tiny/{DAY}/").text
    assert not Table.objects.exists()


def test_a_club_lets_no_stranger_in_by_a_past_deal(client, settings):
    settings.CLUB_CODE = "members"
    assert "Try an earlier deal" not in client.get("/daily/tiny/").text
    assert "login" in practise(client, "earlier").url
    assert Deal.objects.count() == 1


@pytest.mark.parametrize(("hour", "day"), [("12:00", "2031-06-10"), ("01:00", "2031-06-09")])
def test_a_new_site_draws_one_earlier_deal_and_says_so(client, clock, hour, day):
    set_time(clock, f"{DAY} {hour}+02:00")
    assert practise(client, "earlier").url == practise(client, "earlier").url
    assert [str(deal.day) for deal in Deal.objects.filter(drawn_late=True)] == [day]
    page = client.get(f"/daily/tiny/{day}/").text
    assert "drawn after its day" in page
    assert "stood here all day" not in page


def test_the_master_scores_what_a_person_does_with_its_moves(master, ada, client, clock):
    points = finished(ada, KEEP).table.result["daily"][0]
    deal = Deal.objects.get()
    assert not past.ask_the_master(deal)
    set_time(clock, "2031-06-12 02:00+02:00")
    assert "about to try this deal" in client.get(f"/daily/tiny/{DAY}/").text
    past.let_the_master_play(deal.pk)
    for path in ("", "master/"):
        page = client.get(f"/daily/tiny/{DAY}/{path}").text
        assert f"The master scored <b>{points} points</b>" in page
        assert "every 2s" not in page


def test_a_master_that_cannot_start_is_not_waited_for(master, ada, client, monkeypatch):
    def fail(game):
        raise Unavailable("master_failed", "It could not be compiled.")

    monkeypatch.setattr(compiling, "is_ready", fail)
    deal = past.latest("tiny")
    path = f"{deal.get_absolute_url()}master/"
    assert "about to try this deal" in client.get(path).text
    past.let_the_master_play(deal.pk)
    assert not client.get(path).text.strip()
    cache.clear()  # as after a while
    assert "about to try this deal" in client.get(path).text


def test_without_a_master_nothing_is_promised(ada, client):
    assert "master" not in client.get(past.latest("tiny").get_absolute_url()).text.split("<main")[1]
