import pytest

from lobby import deal
from lobby.tables.actions import hosting, joining, leaving, opening
from lobby.tables.core import offers
from lobby.tables.core.setup import Setup
from lobby.tables.models import Table
from tests.tables.helpers import (
    against_computer,
    balances,
    people,
    person,
    refused,
    run_what_is_due,
    running,
    waiting,
)

pytestmark = pytest.mark.django_db
MINUTE, HOUR, DAY = 60, 3600, 86_400


@pytest.mark.parametrize(
    "settings",
    [
        {"game": "chess"},
        {"mode": "daily"},
        {"level": "perfect"},
        {"tempo": "slow"},
        {"stake": 11},
        {"stake": -10},
        {"clocks": {"clock": 45}},
        {"clocks": {"sundial": 30}},
        {"options": {"players": 1}},
        {"options": {"players": 6}},
        {"options": {"players": 2.0}},
        {"options": {"short": "yes"}},
        {"options": {"long": True}},
        {"mode": "computer", "stake": 10},
        {"mode": "computer", "clocks": {"clock": 30}},
    ],
)
def test_a_setting_outside_the_list_is_refused(settings):
    host = person()
    with refused("bad_setting"):
        opening.open_table(host, Setup(**{"game": "tiny", "mode": "people", **settings}))
    assert (Table.objects.count(), balances(host)) == (0, [500])


def test_clocks_default_to_the_games_own_and_no_clock_means_no_follow_clock():
    host = person()
    assert waiting(host, game="borgo").table.clocks == {"clock": 60}
    assert sorted(waiting(host, game="orbit").table.clocks.values()) == [30, 120]
    assert waiting(host, game="orbit", clocks={"clock": None}).table.clocks == {}


def test_a_full_or_started_table_takes_nobody_and_no_taler():
    host, other, late = people(3)
    at = waiting(host, other, stake=50)
    with refused("full"):
        joining.join(at.id, late)
    hosting.start(at.id, host.pk)
    with refused("started"):
        joining.join(at.id, late)
    assert balances(host, other, late) == [450, 450, 500]


def test_joining_twice_takes_one_seat_and_one_stake():
    host, other = people(2)
    at = waiting(host, other, other, players=3, stake=25)
    assert (len(at.table.seats), balances(other)) == (2, [475])


def test_only_the_host_starts_and_frees_seats():
    host, other = people(2)
    at = waiting(host, other, stake=10)
    with refused("not_host"):
        hosting.start(at.id, other.pk)
    with refused("not_host"):
        hosting.free_seat(at.id, other.pk, 0)
    with refused("no_such_seat"):
        hosting.free_seat(at.id, host.pk, -1)
    hosting.free_seat(at.id, host.pk, 1)
    assert (at.seated, balances(other)) == ([host], [500])


@pytest.mark.parametrize(("fill", "computers"), [(False, 0), (True, 2)])
def test_free_seats_stay_empty_or_go_to_computers(fill, computers):
    host, other = people(2)
    table = hosting.start(waiting(host, other, players=4, level="easy").id, host.pk, fill)
    assert [seat.computer for seat in table.seats if not seat.user] == ["easy"] * computers
    assert table.options["players"] == 2 + computers


def test_a_table_started_with_one_person_is_a_computer_table():
    host = person()
    table = hosting.start(waiting(host, stake=100).id, host.pk)
    assert (table.mode, table.stake, table.clocks, table.pot) == ("computer", 0, {}, 0)
    assert balances(host) == [500]


def test_seating_is_drawn_by_lot():
    first_seats = set()
    for _ in range(40):
        host = person()
        first_seats.add(against_computer(host).table.index_of(host.pk))
    assert first_seats == {0, 1}


def test_hosting_passes_on_when_the_host_leaves_or_stays_away(clock):
    host, second, third = people(3)
    at = waiting(host, second, third)
    at.connect(second, third)
    leaving.leave(at.id, host.pk)
    assert at.table.host_id == second.pk
    at.disconnect(second)
    clock.advance(MINUTE)
    run_what_is_due()
    assert at.table.host_id == second.pk
    clock.advance(MINUTE)
    run_what_is_due()
    assert at.table.host_id == third.pk


@pytest.mark.parametrize(("listed", "wait"), [(True, 15 * MINUTE), (False, DAY)])
def test_a_waiting_table_closes_when_nobody_is_connected(clock, listed, wait):
    host = person()
    at = waiting(host, stake=50, listed=listed)
    at.connect(host)
    clock.advance(2 * wait)
    at.disconnect(host)
    clock.advance(wait - MINUTE)
    run_what_is_due()
    assert at.table.status == "waiting"
    clock.advance(MINUTE)
    run_what_is_due()
    assert (at.table.status, balances(host)) == ("aborted", [500])


def test_a_game_without_others_closes_after_thirty_idle_days(clock):
    at = against_computer(person())
    clock.advance(30 * DAY - HOUR)
    run_what_is_due()
    assert at.table.status == "running"
    clock.advance(HOUR)
    run_what_is_due()
    assert at.table.status == "aborted"


def test_one_person_may_have_ten_unfinished_tables():
    user = person()
    tables = [waiting(user) for _ in range(10)]
    with refused("too_many_tables"):
        against_computer(user)
    leaving.leave(tables[0].id, user.pk)
    assert against_computer(user).table.status == "running"


def test_the_seed_comes_from_the_offered_secret_and_the_shares_in_order():
    host, other = people(2)
    offer, shares = offers.offer(), ["ab" * 32, "CD" * 32]
    table = opening.open_table(host, Setup("tiny", "people"), shares[0], offer.ticket)
    assert table.deal_hash == offer.hash
    joining.join(table.id, other, shares[1])
    table = hosting.start(table.id, host.pk)
    assert table.seed == deal.seed_of(bytes.fromhex(table.secret), map(bytes.fromhex, shares))


def test_an_offered_secret_deals_once():
    host, offer = person(), offers.offer()
    tables = [opening.open_table(host, Setup("tiny", "computer"), "", offer.ticket) for _ in "ab"]
    assert tables[0].secret != tables[1].secret


def test_a_share_that_is_not_32_bytes_is_refused():
    host, other = people(2)
    with refused("bad_share"):
        joining.join(waiting(host).id, other, "abc")


def test_presence_changes_no_seq():
    at = running(*people(2))
    first, seq = at.mover, at.table.seq
    at.disconnect(first)
    assert [seat["away"] for seat in at.shown["seats"]] == [True, False]
    assert at.table.seq == seq


def test_the_hosts_absence_counts_from_when_another_is_there(clock):
    host, friend = people(2)
    at = waiting(host)
    clock.advance(600)
    joining.join(at.id, friend)
    at.connect(friend)
    clock.advance(110)
    run_what_is_due()
    assert at.table.host_id == host.pk
    clock.advance(15)
    run_what_is_due()
    assert at.table.host_id == friend.pk
