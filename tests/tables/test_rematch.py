import pytest

from lobby.tables.actions import declining, hosting, joining, leaving
from lobby.tables.actions.rematch import rematch
from lobby.tables.reading import queries
from tests.tables.helpers import (
    At,
    against_computer,
    audit,
    balances,
    people,
    person,
    refused,
    run_what_is_due,
    running,
)

pytestmark = pytest.mark.django_db


def finished(*users, **settings):
    at = running(*users, **settings)
    at.play_out()
    return at


def settings_of(table):
    computers = [seat.computer for seat in table.seats if seat.computer]
    return table.options, table.clocks, table.tempo, table.stake, computers


@pytest.mark.parametrize("listed", [True, False])
def test_nobody_is_seated_without_their_word_at_a_table_like_the_last(listed):
    first, second = people(2)
    chosen = {"level": "easy", "tempo": "fast", "clocks": {"clock": 30}, "listed": listed}
    old = finished(first, second, players=3, **chosen)
    new = rematch(old.id, first)
    assert (new.status, new.listed, list(queries.unfinished(second))) == ("waiting", listed, [])
    assert list(queries.kept_for(second)) == [new]
    new = rematch(old.id, second)
    assert list(queries.kept_for(second)) == []
    assert (new.status, set(At(new).seated)) == ("running", {first, second})
    assert settings_of(new) == settings_of(old.table)
    assert new.secret != old.table.secret
    assert rematch(old.id, second).id == old.shown["rematch"] == new.id


def test_with_a_stake_everyone_is_asked_first():
    first, second = people(2)
    old = finished(first, second, stake=50)
    before = balances(second)
    new = At(rematch(old.id, first))
    assert (new.table.status, new.table.pot, balances(second)) == ("waiting", 50, before)
    rematch(old.id, second)
    assert (new.table.status, new.table.pot) == ("running", 100)
    audit()


def test_the_host_may_start_without_the_missing():
    first, second, gone = people(3)
    old = finished(first, second, gone)
    new = At(rematch(old.id, first))
    rematch(old.id, second)
    assert new.table.status == "waiting"
    with refused("full"):
        joining.join(new.id, person())
    hosting.start(new.id, first.pk)
    assert set(new.seated) == {first, second}
    with refused("started"):
        rematch(old.id, gone)
    assert list(queries.kept_for(gone)) == []
    audit()


@pytest.mark.parametrize("way", ["decline", "leave", "free_seat"])
def test_it_starts_when_the_one_missing_seat_goes(way):
    first, second, third = people(3)
    old = finished(first, second, third, stake=10)
    new = At(rematch(old.id, first))
    joining.join(new.id, second)
    if way == "free_seat":
        hosting.free_seat(new.id, first.pk, new.table.index_of(third.pk))
    else:
        {"decline": declining.decline, "leave": leaving.leave}[way](new.id, third.pk)
    assert (new.table.status, set(new.seated), new.table.pot) == ("running", {first, second}, 20)
    audit()


def test_a_no_does_not_put_the_host_against_computers():
    first, second = people(2)
    old = finished(first, second, players=3)
    new = At(rematch(old.id, first))
    with refused("seated"):
        declining.decline(new.id, first.pk)
    declining.decline(new.id, second.pk)
    assert (new.table.status, old.shown["next_table"]["free"]) == ("waiting", 1)
    with refused("not_seated"):
        declining.decline(new.id, second.pk)
    assert rematch(old.id, second).status == "running"


@pytest.mark.parametrize("way", ["the host gets up", "nobody comes"])
def test_a_rematch_that_has_closed_is_no_longer_offered(
    way, clock, django_capture_on_commit_callbacks
):
    first, second = people(2)
    old = finished(first, second)
    new = At(rematch(old.id, first))
    assert old.shown["next_table"]["kept"] == [second.pk]
    told = old.table.rev
    with django_capture_on_commit_callbacks(execute=True):
        if way == "nobody comes":
            clock.advance(15 * 60)
            run_what_is_due()
        else:
            leaving.leave(new.id, first.pk)
    assert (old.shown["rematch"], old.shown["next_table"]) == (None, None)
    assert old.table.rev > told
    assert list(queries.kept_for(second)) == []
    assert rematch(old.id, second).id != new.id


def test_getting_up_as_the_game_starts_is_refused_and_costs_nothing():
    first, second = people(2)
    at = running(first, second)
    with refused("started"):
        leaving.get_up(at.id, second.pk)
    assert not at.seat(second).left


def test_against_the_computer_it_starts_at_once():
    user = person()
    old = against_computer(user, options={"players": 3})
    old.play_out()
    new = rematch(old.id, user)
    assert (new.status, new.mode, len(new.seats)) == ("running", "computer", 3)


def test_only_its_players_ask_and_only_after_the_end():
    first, second = people(2)
    at = running(first, second)
    with refused("not_over"):
        rematch(at.id, first)
    at.play_out()
    with refused("not_seated"):
        rematch(at.id, person())
