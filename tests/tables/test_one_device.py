"""Several named people at one browser."""

import pytest

from lobby.accounts import actions as accounts
from lobby.accounts import erasure
from lobby.inbox.models import Notice
from lobby.tables import kinds
from lobby.tables.actions import advice, leaving, moves, opening, rematch
from lobby.tables.core.setup import Setup
from lobby.tables.models import Table
from lobby.tables.reading import export, queries
from tests.tables.helpers import KEEP, At, audit, hearing, person, refused, run_what_is_due

pytestmark = pytest.mark.django_db
NAMES = ["Oma", "Ben", "Cleo"]


def at_one_device(user, names=NAMES, game="tiny", **settings):
    return At(opening.open_table(user, Setup(game, "local", names=names, **settings)))


def names_at(at):
    return sorted(seat.name for seat in at.table.seats)


def test_it_starts_at_once_with_a_seat_for_each_name_and_computers_on_the_rest():
    at = at_one_device(person(), ["  Siena ", "Ben"], options={"players": 4}, level="easy")
    seats = {seat.name: seat.computer for seat in at.table.seats}
    assert seats.pop("Siena") is seats.pop("Ben") is None
    assert list(seats.values()) == ["easy", "easy"], "no computer takes a person's name"
    assert (at.table.status, at.table.kind, at.table.listed) == ("running", kinds.LOCAL, False)


def test_one_account_plays_every_person_and_the_game_counts_for_nothing():
    at = at_one_device(person(), options={"players": 4})
    with hearing("points_earned") as points, hearing("ranked") as ratings:
        at.play_out()
    played = at.table.rows.filter(cause="person").values_list("seat", flat=True)
    assert {at.table.seats[seat].name for seat in played} == set(NAMES)
    assert (at.table.status, points, ratings) == ("finished", [], [])
    audit()


def test_nobody_else_moves_and_no_move_is_made_twice_or_for_a_computer():
    ada = person()
    at = at_one_device(ada, NAMES[:2], options={"players": 3})
    run_what_is_due()
    seq = at.table.seq
    with refused("not_seated"):
        moves.play(at.id, person().pk, seq, KEEP)
    moves.play(at.id, ada.pk, seq, KEEP)
    with refused("stale_seq"):
        moves.play(at.id, ada.pk, seq, KEEP)
    while not at.table.is_computers_turn:
        at.move()
    with refused("not_your_turn"):
        moves.play(at.id, ada.pk, at.table.seq, KEEP)


@pytest.mark.parametrize(
    "names",
    [
        [],
        ["Ada"],
        list("abcdef"),
        ["Ada", " "],
        ["Ada", "ADA "],
        ["Ada", "x" * 33],
        ["Ada", "B\0en"],
        ["Ada", "\u202eneB"],
        ["Ada", "\u200d\u3164"],
    ],
)
def test_names_that_cannot_tell_people_apart_are_refused(names):
    with refused("bad_names"):
        at_one_device(person(), names)
    assert not Table.objects.exists()


@pytest.mark.parametrize(
    "settings",
    [
        {"stake": 10},
        {"clocks": {"clock": 60}},
        {"days": 3},
        {"bank": {"minutes": 5}},
        {"options": {"players": 2}},
    ],
)
def test_it_takes_no_stake_no_time_control_and_no_fewer_seats_than_people(settings):
    with refused("bad_setting"):
        at_one_device(person(), **settings)


def test_no_other_mode_takes_names():
    with refused("bad_setting"):
        opening.open_table(person(), Setup("tiny", "people", names=NAMES))


def test_it_waits_for_weeks_with_nobody_away_called_or_removed(clock):
    ada = person()
    at = at_one_device(ada)
    at.connect(ada)
    at.move()
    at.disconnect(ada)
    for _week in range(4):
        clock.advance(7 * 86400)
        run_what_is_due()
    assert not any(seat["away"] or seat["left"] for seat in at.shown["seats"])
    assert (at.shown["clock"], at.shown["stopped"]) == (None, None)
    assert [table.id for table in queries.awaiting(ada)] == [at.id]
    assert not Notice.objects.exists()
    with refused("no_advice"):
        advice.advise(at.id, ada.pk)


def test_giving_up_ends_it_for_all_at_no_cost_and_blames_nobody():
    ada = person()
    at = at_one_device(ada)
    with hearing("points_earned") as points:
        leaving.leave(at.id, ada.pk)
    assert (at.table.status, at.causes[-1], points) == ("aborted", "abort", [])
    audit()


def test_a_rematch_seats_the_same_people_and_computers_once():
    ada = person()
    at = at_one_device(ada, options={"players": 4})
    at.play_out()
    again = At(rematch.rematch(at.id, ada))
    assert (again.table.kind, again.table.status) == (kinds.LOCAL, "running")
    assert names_at(again) == names_at(at)
    assert rematch.rematch(at.id, ada).id == again.id


def test_typed_names_outlast_a_renaming_are_downloaded_and_go_with_the_account(
    clock, django_capture_on_commit_callbacks
):
    ada = person()
    old = at_one_device(ada)
    old.play_out()
    clock.advance(86400)
    running = at_one_device(ada)
    with django_capture_on_commit_callbacks(execute=True):
        accounts.rename(ada, "Adelheid")
    downloaded = [sorted(table["record"]["players"]) for table in export.tables_of(ada.pk)]
    assert downloaded == [sorted(NAMES)] * 2

    erasure.erase(ada)
    assert names_at(old) == names_at(running) == ["Anonym"] * 3
    assert running.table.is_over
