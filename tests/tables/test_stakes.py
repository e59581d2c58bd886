import pytest

from lobby.tables.actions import joining, leaving
from lobby.tables.core import ending
from lobby.tables.core.change import changing
from lobby.tables.models import Table
from tests.tables.helpers import audit, balances, people, person, refused, running, waiting

pytestmark = pytest.mark.django_db


def test_a_stake_is_held_from_sitting_down_and_returned_on_getting_up():
    host, other = people(2)
    at = waiting(host, other, stake=250)
    for _ in range(2):
        assert (balances(host, other), at.table.pot) == ([250, 250], 500)
        leaving.leave(at.id, other.pk)
        assert (balances(host, other), at.table.pot) == ([250, 500], 250)
        joining.join(at.id, other)
    audit()


def test_a_stake_that_you_cannot_pay_moves_nothing():
    poor, host = people(2)
    waiting(poor, stake=250)
    waiting(poor, stake=250)
    at = waiting(host, stake=10)
    with refused("unaffordable"):
        joining.join(at.id, poor)
    with refused("unaffordable"):
        waiting(poor, stake=10)
    assert (Table.objects.count(), at.seated, balances(poor)) == (3, [host], [0])
    audit()


@pytest.mark.parametrize("kind", ["is_guest", "is_bot"])
def test_guests_and_bots_sit_at_no_table_with_a_stake(kind):
    with refused("no_stakes"):
        joining.join(waiting(person(), stake=10).id, person(**{kind: True}))


def test_the_pot_goes_to_the_winner():
    winner, loser = people(2)
    at = running(winner, loser, stake=100)
    at.play_out(winner)
    assert balances(winner, loser) == [600, 400]
    assert at.table.payouts[at.table.index_of(winner.pk)] == 200
    audit()


def settle(at, ranks):
    with changing(at.id) as change:
        ending.settle(change.table, ranks)


def test_equals_split_the_pot_and_odd_taler_go_to_the_earliest_seats():
    at = running(*people(3), stake=25)
    settle(at, [3, 1, 1])
    assert at.table.payouts == [0, 38, 37]
    assert balances(*at.seated) == [475, 513, 512]


def test_computers_stake_nothing_and_the_best_person_wins():
    at = running(*people(2), players=3, stake=50)
    worse, better = at.seated
    rank = {None: 1, better.pk: 2, worse.pk: 3}
    settle(at, [rank[seat.user] for seat in at.table.seats])
    assert balances(worse, better) == [450, 550]
