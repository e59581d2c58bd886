"""Each race and crash has one outcome. `scripts/test` runs them on SQLite and on PostgreSQL."""

import signal
import time
from functools import partial

import pytest

from lobby.tables.actions.resigning import resign
from lobby.tables.models import Table
from lobby.taler import ledger
from lobby.tournaments import due
from lobby.tournaments.actions import closing, entering
from lobby.tournaments.core import change, errands
from lobby.tournaments.models import Round
from tests.support.needs import on_both_set_ups
from tests.support.processes import wait_until
from tests.tables.helpers import audit, balances, person
from tests.tables.racing import DONE, race
from tests.tournaments.helpers import DAY, Cup, begin, told, users

racing = pytest.mark.django_db(transaction=True)

KILLED_WHILE_STARTING = """
import os, signal
from lobby.accounts.models import User
from lobby.tables.actions import opening
from lobby.tournaments.actions import rounds
from lobby.tournaments.core import deadlines, errands

deadlines.ERRANDS_LEASE, errands.TABLES_AT_ONCE, create, opened = 1, 2, opening.create, []

def create_and_die(*args, **kwargs):
    opened.append(create(*args, **kwargs))
    if len(opened) == 3:
        os.kill(os.getpid(), signal.SIGKILL)
    return opened[-1]

opening.create = create_and_die
rounds.advance({tournament!r}, User.objects.get(pk={organiser}))
"""


@pytest.fixture(autouse=True)
def _wide_window(monkeypatch):
    """Lingers between reading a tournament and writing it, so that a missing lock shows."""
    save = change.save

    def slow_save(tournament):
        time.sleep(0.02)
        save(tournament)

    monkeypatch.setattr(change, "save", slow_save)


@racing
def test_the_last_two_games_end_at_once(clock):
    cup = Cup(4, rounds=2, pause=60)
    cup.next()
    endings = [partial(resign, begin(game).id, users(game)[0].pk) for game in cup.games]
    assert race(*endings) == [DONE, DONE]
    assert told(cup.organiser) == ["All games of round 1 are over."]
    assert sorted(cup.wins.values()) == [0, 0, 1, 1]
    clock.advance(61)
    assert set(race(due.run, due.run, cup.next)) <= {DONE, "games_run"}
    assert (Round.objects.count(), Table.objects.count()) == (2, 4)


@racing
def test_a_doubled_next_starts_one_round_and_pays_one_pot(clock):
    cup = Cup(4, rounds=2, fee=10)
    for number in (1, 2):
        assert sorted(race(cup.next, cup.next)) == [DONE, "games_run"]
        assert (Round.objects.count(), Table.objects.count()) == (number, 2 * number)
        assert len(told(cup.players[0])) == number
        cup.play_round()
    clock.advance(DAY + 1)
    assert "over" in race(cup.next, cup.next, due.run)
    assert balances(*cup.players) == [530, 490, 490, 490]
    audit()


@racing
def test_joining_twice_and_while_it_starts_or_is_called_off():
    cup, ada, bob = Cup(2, fee=10, format="round_robin", rounds=2), person(), person()
    join = partial(entering.join, cup.id, ada)
    assert sorted(race(join, join, cup.next)) == [DONE, DONE, "joined_already"]
    is_paired = any(ada in users(game) for game in cup.view.rounds[0].games)
    assert (cup.entrant(ada).state, balances(ada)) == ("in" if is_paired else "asking", [490])
    race(partial(entering.join, cup.id, bob), partial(closing.call_off, cup.id, cup.organiser))
    assert balances(ada, bob, *cup.players) == [500] * 4
    audit()


@pytest.mark.django_db
def test_a_crash_while_paying_is_made_up_for(wait, monkeypatch):
    cup, transfer = Cup(3, fee=10), ledger.transfer

    def fail_at_the_second(key, kind, source, target, amount):
        if target == ledger.player(cup.players[1].pk):
            raise ConnectionError
        transfer(key, kind, source, target, amount)

    with monkeypatch.context() as patched, pytest.raises(ConnectionError):  # noqa: PT012
        patched.setattr(errands, "PEOPLE_AT_ONCE", 1)
        patched.setattr(ledger, "transfer", fail_at_the_second)
        closing.call_off(cup.id, cup.organiser)
    assert balances(*cup.players) == [500, 490, 490]
    audit()
    wait(6)
    assert (balances(*cup.players), cup.tournament.due_at) == ([500] * 3, None)
    audit()


@on_both_set_ups
def test_a_round_is_finished_starting_after_a_kill_in_the_middle(live):
    organiser = live.player()
    tournament = organiser.post("tournaments", name="Cut", game="tiny", format="swiss")["id"]
    path = f"tournaments/{tournament}"
    entering_all = """
    from lobby.accounts.models import User
    from lobby.tournaments.actions import entering
    result = [User.objects.create_user(f"{tournament}{n}").pk for n in range(9)]
    for user in User.objects.filter(pk__in=result):
        entering.join(tournament, user)
    """
    people = live.python(entering_all, tournament=tournament)
    code = KILLED_WHILE_STARTING.format(tournament=tournament, organiser=organiser.id)
    assert live.manage("shell", "--no-imports", "-c", code).returncode == -signal.SIGKILL
    assert organiser.request("POST", f"{path}/next").json()["error"] == "games_run"
    wait_until(lambda: organiser.get(path)["rounds"][0][-1]["wins"], "the bye, which comes last")
    [games] = organiser.get(path)["rounds"]
    stored = """
    from lobby.inbox.models import Notice
    from lobby.tables.models import Table
    tables = Table.objects.filter(players__user__in=people).distinct()
    result = [sorted(it.id for it in tables), Notice.objects.filter(user__in=people).count()]
    """
    assert live.python(stored, people=people) == [sorted(it["table"] for it in games[:4]), 9]
    organiser.post(f"{path}/call_off")
