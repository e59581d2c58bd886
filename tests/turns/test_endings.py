"""`game_over`: who was away is told why, and nobody is told what they saw or did."""

import pytest
from django.utils import translation

from lobby.tables.actions import aborting, hosting, leaving, looking, resigning
from tests.tables.helpers import against_computer, people, person, running, waiting
from tests.turns.helpers import DAY, inbox, latest, slow, wait

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _english():
    with translation.override("en"):
        yield


def test_who_is_away_at_the_end_hears_the_result_until_they_look():
    at, first, second = slow(stake=50)
    at.play_out(winner=first)
    assert (inbox(first), inbox(second)) == (["game_ended"], [])
    assert latest(first) == (
        "game_over",
        f"Game over · Keep or Give with {second.username}",
        "The last move was made. You won! You got 100 Taler from the pot.",
    )
    looking.look(at.id, first.pk, 0, 0)
    assert inbox(first) == []


def test_who_is_there_is_not_told():
    at = running(*people(2))
    at.play_out()
    assert [inbox(user) for user in at.seated] == [[], []]


def test_a_resignation_is_told_to_the_other():
    at, first, second = slow()
    resigning.resign(at.id, second.pk)
    assert latest(first)[2] == f"{second.username} resigned. You won!"
    assert inbox(second) == []


def test_a_second_miss_is_told_to_both(clock):
    at, first, second = slow(stake=25)
    wait(clock, DAY)
    at.move()
    wait(clock, DAY)
    assert (inbox(first), inbox(second)) == (["seat_lost"], ["rivals_left"])
    assert latest(first)[2] == (
        "You missed too many deadlines in a row, which counts as leaving. "
        "It cost you 10 leaderboard points. You lost your stake of 25 Taler."
    )
    assert latest(second)[2].startswith("All the others have left. You got 50 Taler")
    at.play_out()
    assert inbox(first) == ["seat_lost"]


def test_an_abort_says_why_and_that_the_stake_is_back(clock):
    at, first, _ = slow(stake=25)
    wait(clock, 120)
    aborting.abort(at.id)
    assert inbox(first) == ["game_ended"]
    assert latest(first)[2] == "An admin ended it. Your stake was returned."


def test_a_deserted_game_and_an_idle_one_say_so(clock):
    host, guest, alone = people(3)
    running(host, guest).disconnect(host, guest)
    against_computer(alone)
    wait(clock, 31 * DAY)
    assert latest(guest)[2] == "Everyone had been away for too long."
    assert latest(alone)[2] == "Nobody had moved for too long."


def test_a_seat_lost_by_absence_at_the_end_says_so(clock):
    at = running(*people(2))
    first = at.mover
    at.play_until(lambda table: table.moves == 10)
    at.disconnect(first)
    wait(clock, 400)
    at.move()
    assert at.seat(first).left
    assert inbox(first) == ["seat_lost"]
    assert latest(first)[2].startswith("You were away when the game ended")


def test_a_waiting_table_that_closes_and_a_freed_seat_are_told(clock):
    host, guest, third = person(), person(), person()
    at = waiting(host, guest, third, players=4, days=1, stake=10)
    hosting.free_seat(at.id, host.pk, 1)
    assert latest(guest)[2] == "The host freed your seat before the start. Your stake was returned."
    leaving.leave(at.id, third.pk)
    wait(clock, 14 * DAY)
    assert latest(host)[2] == "It waited too long for its start. Your stake was returned."
    assert (inbox(guest), inbox(third)) == (["seat_lost"], [])
