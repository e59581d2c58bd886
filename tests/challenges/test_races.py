"""Each race has exactly one outcome. `scripts/test` runs them on SQLite and on PostgreSQL."""

from functools import partial

import pytest

from lobby.accounts import blocking
from lobby.tables.actions import joining, leaving, withdrawing
from tests.challenges.helpers import NO_CLOCK, challenge, unread
from tests.tables.helpers import balances, people, waiting
from tests.tables.racing import DONE, race
from tests.tables.test_races import ROUNDS, _wide_window  # noqa: F401

pytestmark = pytest.mark.django_db(transaction=True)


def test_accept_against_withdraw():
    for _ in ROUNDS:
        ada, bob = people(2)
        at = challenge(ada, bob, stake=50, **NO_CLOCK)
        outcomes = race(
            partial(joining.join, at.id, bob),
            partial(withdrawing.withdraw, at.id, ada.pk, bob.username),
        )
        assert (outcomes, at.table.status, balances(ada, bob)) in [
            ([DONE, "started"], "running", [450, 450]),
            (["withdrawn", DONE], "waiting", [450, 500]),
        ]
        assert unread(bob) == []


def test_accept_against_the_host_getting_up():
    for _ in ROUNDS:
        ada, bob = people(2)
        at = challenge(ada, bob, stake=50, **NO_CLOCK)
        outcomes = race(partial(joining.join, at.id, bob), partial(leaving.get_up, at.id, ada.pk))
        assert (outcomes, at.table.status, balances(ada, bob)) in [
            ([DONE, "started"], "running", [450, 450]),
            (["withdrawn", DONE], "aborted", [500, 500]),
        ]


def test_a_block_against_sitting_down_and_inviting():
    for _ in ROUNDS:
        ada, eve = people(2)
        at = waiting(ada, stake=50)
        race(
            partial(blocking.block, ada, eve.pk),
            partial(joining.join, at.id, eve),
            partial(challenge, eve, ada),
        )
        assert (at.seated, balances(eve), unread(ada)) == ([ada], [500], [])
        assert ada.seats.count() == 1


def test_two_challenges_share_the_last_open_invitation(settings):
    settings.MAX_INVITATIONS = 1
    ada, *others = people(3)
    outcomes = race(*(partial(challenge, ada, other) for other in others))
    assert sorted(outcomes) == [DONE, "too_many_invitations"]
