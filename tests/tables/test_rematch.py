import pytest

from lobby.tables.actions import hosting, joining
from lobby.tables.actions.rematch import rematch
from tests.tables.helpers import (
    At,
    against_computer,
    audit,
    balances,
    people,
    person,
    refused,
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


def test_those_at_the_end_board_are_seated_at_once_at_a_table_like_the_last():
    first, second = people(2)
    old = finished(first, second, players=3, level="easy", tempo="fast", clocks={"clock": 30})
    new = rematch(old.id, first)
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
    old.disconnect(gone)
    new = At(rematch(old.id, first))
    assert new.table.status == "waiting"
    with refused("full"):
        joining.join(new.id, person())
    hosting.start(new.id, first.pk)
    assert set(new.seated) == {first, second}
    audit()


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
