"""Resigning: where it is offered, what it costs, and what the winner gets."""

from contextlib import suppress
from dataclasses import replace

import pytest
from django.urls import reverse

from leaderboards.models import Rating, Result
from lobby.errors import Conflict
from lobby.tables import kinds
from lobby.tables.actions import hosting, leaving
from lobby.tables.actions.resigning import resign
from lobby.tables.core import results
from lobby.tables.models import Table
from lobby.tables.reading.audit import mismatches
from tests.tables.helpers import (
    against_computer,
    audit,
    balances,
    people,
    person,
    refused,
    running,
    waiting,
)

pytestmark = pytest.mark.django_db
BANK = {"minutes": 10, "increment": 0}


@pytest.fixture(autouse=True)
def tiny_is_under_way_after_two_moves_a_seat(settings):
    settings.UNDER_WAY_MOVES = 2


def played(moves, **settings):
    """A table of two, whose first seat has taken every card."""
    at = running(*people(2), **settings)
    at.play_until(lambda table: table.moves == moves, winner=at.seated[0])
    return at


def booked(user):
    points = Result.objects.filter(user=user).values_list("points", "rank").first()
    return points, Rating.objects.filter(user=user).values_list("change", flat=True).first()


@pytest.mark.parametrize("time", [{"bank": BANK}, {"days": 3}])
def test_resigning_ends_the_game_as_a_loss_even_for_the_leader(time):
    at = waiting(*people(2), stake=25, **time)
    with suppress(Conflict):  # A slow table has started by itself.
        hosting.start(at.id, at.table.host_id)
    at.play_until(lambda table: table.moves == 4, winner=at.seated[0])
    leader, winner = at.seated
    scores = results.scores_now(at.table)
    assert at.shown["may_resign"]

    table = resign(at.id, leader.pk)

    assert (table.status, table.end_reason, at.causes[-1]) == ("finished", "resigned", "resign")
    assert scores[0] > scores[1] == 0
    assert [table.result[name] for name in ("ranks", "scores", "points")] == [
        [2, 1],
        scores,
        [0, 10],
    ]
    assert balances(leader, winner) == [475, 525]
    with refused("over"):
        resign(at.id, winner.pk)
    audit()


@pytest.mark.parametrize("moves", [0, 4])
def test_the_winners_points_and_both_ratings_are_as_after_a_leaver(moves):
    resigned, left = played(moves, bank=BANK), played(moves, bank=BANK)
    resign(resigned.id, resigned.seated[0].pk)
    for user in left.seated:
        leaving.leave(left.id, user.pk)

    (loser, winner), (leaver, stayer) = resigned.seated, left.seated
    assert booked(winner) == booked(stayer)
    assert (booked(winner) == (None, None)) == (moves == 0)
    assert booked(loser) == ((0, 2), booked(leaver)[1])
    assert booked(loser)[1] < 0


def test_an_unrated_game_moves_no_rating_and_still_gives_points():
    at = played(4, bank=BANK, rated=False)
    resign(at.id, at.seated[0].pk)
    assert [booked(user) for user in at.seated] == [((0, 2), None), ((10, 1), None)]


def test_other_tables_offer_no_resigning():
    clocked, three = running(*people(2)), running(*people(3), bank=BANK)
    deserted = running(*people(2), bank=BANK)
    leaving.leave(deserted.id, deserted.seated[1].pk)
    for at in (clocked, three, deserted, against_computer(person())):
        seq = at.table.seq
        with refused("no_resigning"):
            resign(at.id, at.seated[0].pk)
        assert (at.shown["may_resign"], at.table.seq) == (False, seq)


def test_only_a_player_resigns_and_only_once_the_game_runs():
    host, other = people(2)
    with refused("not_started"):
        resign(waiting(host, other, bank=BANK).id, host.pk)
    with refused("not_seated"):
        resign(running(host, other, bank=BANK).id, person().pk)


def test_where_the_kind_allows_it_a_larger_table_plays_on(monkeypatch):
    monkeypatch.setattr(Table, "kind", replace(kinds.PEOPLE, has_resigning=True))
    at = running(*people(3))
    loser = at.mover
    assert resign(at.id, loser.pk).status == "running"
    with refused("left"):
        resign(at.id, loser.pk)
    at.play_out()
    assert (at.table.result["ranks"][0], at.table.result["points"][0]) == (3, 0)
    assert booked(loser)[0] == (0, None)
    audit()


def test_the_profile_and_the_end_board_say_how_the_game_ended(client):
    at = played(4, bank=BANK)
    loser, winner = at.seated
    resign(at.id, loser.pk)
    client.force_login(loser)

    def page(name, key):
        return client.get(reverse(name, args=[key]), headers={"Accept-Language": "en"}).text

    for shown in (page("profile", loser.pk), page("points_end_panel", at.id)):
        assert "Resigned" in shown
        assert "Left before the end" not in shown
    assert "Won by resignation" in page("profile", winner.pk)


def test_the_audit_finds_a_resignation_that_was_tampered_with():
    at = played(4, bank=BANK)
    table = resign(at.id, at.seated[0].pk)
    table.result["points"][0] = 5
    assert list(mismatches(table)) == [
        "its result gives points to a seat that resigned or ran out of time"
    ]
    table = at.table
    table.seats[0].lost_by = None
    assert list(mismatches(table)) == [
        "its log and its seats disagree on who resigned or ran out of time",
        "its seats do not show how it ended",
    ]
