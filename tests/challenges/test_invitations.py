"""From an invitation to a game, a no, a withdrawal or its seventh day."""

import pytest

from lobby.accounts import actions, erasure
from lobby.tables.actions import declining, hosting, joining, leaving, withdrawing
from lobby.tables.reading import queries
from tests.challenges.helpers import DAY, NO_CLOCK, challenge
from tests.tables.helpers import audit, balances, people, person, refused, run_what_is_due

pytestmark = pytest.mark.django_db


def later(clock, seconds):
    clock.advance(seconds)
    run_what_is_due()


def test_a_stake_is_held_only_on_accepting():
    ada, bob, cy = people(3)
    at = challenge(ada, bob, cy, stake=50)
    assert balances(ada, bob, cy) == [450, 500, 500]
    assert list(queries.kept_for(bob)) == [at.table]
    for _ in range(2):
        joining.join(at.id, bob)
    declining.decline(at.id, cy.pk)
    assert (balances(ada, bob, cy), at.table.status) == ([450, 450, 500], "waiting")
    assert not queries.kept_for(cy).exists()
    audit()


@pytest.mark.parametrize("time", [NO_CLOCK, {"days": 3}])
def test_without_a_live_clock_the_last_yes_starts_the_game(time):
    ada, bob, cy = people(3)
    at = challenge(ada, bob, cy, **time)
    joining.join(at.id, bob)
    assert at.table.status == "waiting"
    joining.join(at.id, cy)
    assert at.table.status == "running"


@pytest.mark.parametrize("time", [{}, {"bank": {"minutes": 5, "increment": 0}}])
def test_with_a_live_clock_it_starts_once_everyone_is_connected(clock, time):
    ada, bob = people(2)
    at = challenge(ada, bob, **time)
    at.connect(ada, bob)
    run_what_is_due()
    assert at.table.status == "waiting"
    at.disconnect(ada)
    joining.join(at.id, bob)
    later(clock, DAY)
    assert (at.table.status, at.table.host_id) == ("waiting", ada.pk)
    at.connect(ada)
    run_what_is_due()
    assert at.table.status == "running"


def test_a_kept_seat_is_nobody_elses_but_a_free_one_is():
    ada, bob, cy, eve = people(4)
    at = challenge(ada, bob, players=3, stake=10, **NO_CLOCK)
    joining.join(at.id, cy)
    with refused("full"):
        joining.join(at.id, eve)
    with refused("not_seated"):
        declining.decline(at.id, eve.pk)
    joining.join(at.id, bob)
    assert (at.table.status, balances(eve)) == ("running", [500])


def test_a_table_with_every_seat_kept_is_listed_only_once_it_starts():
    ada, bob = people(2)
    private, public = (challenge(ada, bob, listed=it, **NO_CLOCK) for it in (False, True))
    with_room = challenge(ada, bob, players=3)
    assert list(queries.waiting("tiny")) == [with_room.table]
    for at in (private, public):
        joining.join(at.id, bob)
    assert list(queries.running("tiny")) == [public.table]


@pytest.mark.parametrize("accepted", [False, True])
def test_an_invitation_keeps_its_table_open_for_seven_days(clock, accepted):
    ada, bob = people(2)
    at = challenge(ada, bob, players=3, stake=25)
    if accepted:
        joining.join(at.id, bob)
    later(clock, 7 * DAY - 60)
    assert at.table.status == "waiting"
    later(clock, 120)
    assert (at.table.status, balances(ada, bob)) == ("aborted", [500, 500])
    with refused("over" if accepted else "lapsed"):
        joining.join(at.id, bob)


def test_it_runs_out_also_where_the_table_stays(clock):
    ada, bob = people(2)
    at = challenge(ada, bob, stake=25)
    at.connect(ada)
    clock.advance(7 * DAY + 1)
    for sweep in (run_what_is_due, list):
        with refused("lapsed"):
            joining.join(at.id, bob)
        sweep()
    assert (at.seated, at.table.status, balances(bob)) == ([ada], "waiting", [500])
    challenge(ada, bob)


@pytest.mark.parametrize("time", [{}, {"days": 1}])
def test_the_host_stays_the_host_while_an_invitation_is_open(clock, time):
    ada, bob, cy = people(3)
    at = challenge(ada, bob, cy, **time)
    joining.join(at.id, bob)
    at.connect(bob)
    later(clock, 3600)
    assert at.table.host_id == ada.pk


@pytest.mark.parametrize(
    "withdraw",
    [
        lambda at, host, other: withdrawing.withdraw(at.id, host.pk, other.username.upper()),
        lambda at, host, other: hosting.free_seat(at.id, host.pk, at.table.index_of(other.pk)),
        lambda at, host, other: hosting.start(at.id, host.pk),
        lambda at, host, other: leaving.leave(at.id, host.pk),
    ],
)
def test_a_withdrawn_invitation_is_refused_and_the_next_waits_an_hour(clock, withdraw):
    ada, bob, cy = people(3)
    at = challenge(ada, bob, cy, stake=50)
    joining.join(at.id, cy)
    withdraw(at, ada, bob)
    with refused("withdrawn"):
        joining.join(at.id, bob)
    with refused("withdrawn"):
        declining.decline(at.id, bob.pk)
    assert (balances(bob), list(queries.kept_for(bob))) == ([500], [])
    clock.advance(3500)
    with refused("asked_recently"):
        challenge(ada, bob)
    challenge(ada, cy)
    clock.advance(101)
    challenge(ada, bob)


def test_only_the_host_withdraws_and_only_what_is_open():
    ada, bob, cy = people(3)
    at = challenge(ada, bob, cy)
    joining.join(at.id, bob)
    with refused("not_host"):
        withdrawing.withdraw(at.id, bob.pk, cy.username)
    with refused("not_invited"):
        withdrawing.withdraw(at.id, ada.pk, bob.username)


def test_after_a_no_the_asker_waits_but_not_the_asked():
    ada, bob = people(2)
    declining.decline(challenge(ada, bob).id, bob.pk)
    with refused("asked_recently"):
        challenge(ada, bob)
    challenge(bob, ada)


@pytest.mark.parametrize("remove", [actions.ban, erasure.erase])
@pytest.mark.parametrize("is_guest", [False, True])
def test_an_account_that_goes_leaves_no_invitation(
    django_capture_on_commit_callbacks, remove, is_guest
):
    ada, bob, goer = person(), person(), person(is_guest=is_guest)
    to_them, from_them = challenge(ada, goer), challenge(goer, bob)
    with django_capture_on_commit_callbacks(execute=True):
        remove(goer)
    assert (to_them.seated, from_them.table.status) == ([ada], "aborted")
    assert not queries.kept_for(bob).exists()
