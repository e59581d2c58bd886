"""Who starts, and what a rematch keeps of a table's match settings."""

import pytest

from lobby import deal
from lobby.records import fairness
from lobby.records.format import parse
from lobby.tables.actions import aborting, declining
from lobby.tables.actions.rematch import rematch
from lobby.tables.core import seat_order
from lobby.tables.models import Table
from lobby.tables.reading import history
from lobby.tables.seats import Seat
from tests.tables.helpers import At, people, running

pytestmark = pytest.mark.django_db
BANK = {"minutes": 5, "increment": 5}


def starters(first):
    """Over many deals, at a table of the host 1, the people 2 and 3, and a computer."""
    found = set()
    for number in range(40):
        seats = [*(Seat(f"P{user}", user) for user in (1, 2, 3)), Seat("Siena", computer="easy")]
        secret = deal.hash_of(bytes([number])).hex()
        table = Table(seats=seats, host_id=1, first=first, secret=secret)
        seat_order.draw(table)
        assert len({seat.name for seat in table.seats}) == 4
        found.add(table.seats[0].user)
    return found


def again(at, *askers):
    aborting.abort(at.id)
    return [At(rematch(at.id, user)) for user in askers][-1]


def order(at):
    return [seat.name for seat in at.table.seats]


def test_the_lot_decides_as_far_as_the_setting_leaves_it_open():
    assert starters("lot") == {1, 2, 3, None}
    assert starters("host") == {1}
    assert starters("guest") == {2, 3}


def test_the_deal_verifies_whoever_starts():
    host, other = people(2)
    at = running(host, other, first="guest")
    assert at.mover == other
    at.play_out()
    fairness.check_deal(parse(history.record(at.table)))


@pytest.mark.parametrize("first", ["host", "guest"])
def test_a_rematch_has_the_same_starter_whoever_asks_for_it(first):
    host, other = people(2)
    at = running(host, other, first=first, rated=False, aids=False)
    for _ in range(2):
        at = again(at, other, host)
        assert at.mover == (host if first == "host" else other)
        assert (at.shown["rated"], at.shown["aids"]) == (False, False)


def test_in_rematches_with_a_bank_the_start_goes_round_the_table():
    players = people(3)
    at = running(*players, players=4, bank=BANK, first="host")
    for _ in range(4):
        before = order(at)
        at = again(at, *players)
        assert order(at) == [*before[1:], before[0]]
        assert at.shown["bank"] == BANK
    assert at.mover == players[0]


def test_if_the_next_seat_declines_the_one_after_it_starts():
    at = running(*people(3), bank=BANK)
    first, second, third = at.seated
    new = again(at, first, third)
    declining.decline(new.id, second.pk)
    assert new.seated == [third, first]


def test_a_stand_in_does_not_make_the_rematch_unrated():
    players = people(2)
    at = running(*players)
    Table.objects.filter(pk=at.id).update(rated=False)
    assert again(at, *players).shown["rated"]
