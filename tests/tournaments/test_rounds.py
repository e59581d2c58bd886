"""Pairing, starting and playing rounds, the final, and what comes next for whom."""

from collections import Counter
from itertools import combinations

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from lobby.tables.actions.resigning import resign
from lobby.tables.core.results import scores_now
from lobby.tournaments.actions import closing, entering, founding, rounds
from lobby.tournaments.models import Round
from lobby.tournaments.reading import lists, overview, steps
from tests.tables.helpers import audit, person, refused
from tests.tournaments.helpers import DAY, Cup, begin, table_of, told, users

pytestmark = pytest.mark.django_db


def seatings(games):
    return [[entrant.pk for entrant in game.entrants] for game in games]


def test_a_round_starts_only_where_the_entrants_allow_it():
    cup = Cup(1, rounds=4, final=4)
    for code, mend in [
        ("too_few", lambda: [entering.join(cup.id, person()) for _ in range(2)]),
        ("too_many_rounds", lambda: founding.edit(cup.id, cup.organiser, rounds=3)),
        ("final_too_large", lambda: founding.edit(cup.id, cup.organiser, final=2)),
    ]:
        with refused(code):
            cup.next()
        assert (cup.step.code, cup.tournament.status, Round.objects.count()) == (code, "open", 0)
        mend()
    cup.next()
    with refused("started"):
        founding.edit(cup.id, cup.organiser, rounds=2)


def test_the_organiser_sees_and_swaps_the_pairings_and_a_round_starts_once():
    cup = Cup(5)
    rounds.pair(cup.id, cup.organiser, 1)
    (a, b), (c, d), (idle,) = seatings(cup.view.draft.games)
    assert (cup.view.rounds, cup.step.action, cup.tournament.status) == ([], "start", "open")
    rounds.swap(cup.id, cup.organiser, a, b)
    rounds.swap(cup.id, cup.organiser, c, idle)
    with refused("no_such_entrant"):
        rounds.swap(cup.id, cup.organiser, a, 0)
    rounds.start(cup.id, cup.organiser, 1)
    assert seatings(cup.view.rounds[0].games) == [[b, a], [idle, d], [c]]
    assert all(table_of(game).seated == users(game) for game in cup.games)
    assert (cup.step.code, cup.step.count, cup.view.main_rounds) == ("games_run", 2, 3)
    with refused("games_run"):
        rounds.start(cup.id, cup.organiser, 1)
    with refused("games_run"):
        closing.close(cup.id, cup.organiser)
    with refused("no_draft"):
        rounds.swap(cup.id, cup.organiser, a, b)
    cup.play_round()
    with refused("wrong_round"):
        rounds.start(cup.id, cup.organiser, 1)
    with refused("round_left"):
        closing.close(cup.id, cup.organiser)


def test_pairings_are_dropped_when_the_entrants_change():
    cup = Cup(3)
    for change in (entering.leave, entering.join):
        rounds.pair(cup.id, cup.organiser)
        change(cup.id, cup.players[0])
        assert (cup.view.draft, cup.step.action) == (None, "pair")


def test_a_player_is_called_and_always_knows_what_comes_next():
    cup = Cup(3, rounds=2)
    assert cup.step_of(person()).action == "join"
    assert cup.step_of(cup.players[0]).code == "wait_for_start"
    cup.next()
    [game] = cup.games
    ada, bob = users(game)
    [idle] = set(cup.players) - {ada, bob}
    assert (cup.step_of(ada).table_id, cup.step_of(idle).code) == (game.table_id, "bye")
    assert told(ada) == ["Round 1 has begun. You were called to your table."]
    calls = lists.calls([ada.pk, idle.pk])
    assert {pk: [it.table_id for it in own] for pk, own in calls.items()} == {
        ada.pk: [game.table_id]
    }
    assert rounds.play(cup.id, bob).id == game.table_id
    with refused("no_game"):
        rounds.play(cup.id, idle)
    at = begin(game)
    at.move()
    assert lists.calls([ada.pk]) == {}
    assert overview.live(cup.view)[game.id].scores == scores_now(at.table) != [0, 0]
    at.play_out(winner=bob)
    assert cup.wins == {ada: 0, bob: 1, idle: 1}
    assert cup.games[0].scores == at.table.result["scores"]
    assert (cup.step_of(ada).code, cup.step_of(ada).round) == ("wait_for_round", 2)
    assert told(cup.organiser) == ["All games of round 1 are over."]


def test_a_final_follows_and_ranks_by_how_far_one_came():
    cup = Cup(6, format="round_robin", final=4)
    first, second, third, fourth, fifth, sixth = cup.players
    for _ in range(5):
        cup.next()
        cup.play_round()
    rounds.pair(cup.id, cup.organiser)
    with refused("no_swap"):
        rounds.swap(cup.id, cup.organiser, cup.entrant(first).pk, cup.entrant(second).pk)
    cup.next()
    assert list(map(users, cup.games)) == [[first, fourth], [second, third]]
    cup.play_round(better=lambda user: user in (fourth, second))
    assert [cup.step_of(it).code for it in (first, fourth, fifth)] == [
        "out",
        "wait_for_round",
        "out",
    ]
    cup.next()
    assert list(map(users, cup.games)) == [[second, fourth]]
    cup.play_round(better=lambda user: user == fourth)
    assert told(cup.organiser)[-1] == "All games of this round of the final are over."
    assert cup.next().status == "finished"
    assert list(cup.wins) == [fourth, second, first, third, fifth, sixth]
    assert [[it.rank for it in lists.trophies(user.pk)] for user in cup.players[:4]] == [
        [3],
        [2],
        [],
        [1],
    ]


def test_a_final_shrinks_and_a_tournament_ends_when_too_few_are_left():
    cup = Cup(4, rounds=2, final=4)
    cup.next()
    cup.play_round()
    assert cup.view.total_rounds == 4
    entering.leave(cup.id, cup.players[3])
    assert cup.view.total_rounds == 3
    for player in cup.players[1:3]:
        entering.leave(cup.id, player)
    assert (cup.step.action, cup.next().status) == ("close", "finished")


def test_rounds_after_the_first_start_by_themselves_after_the_pause(wait):
    cup = Cup(4, rounds=2, pause=120)
    wait(1000)
    assert cup.tournament.status == "open"
    cup.next()
    cup.play_round()
    rounds.pair(cup.id, cup.organiser)
    drafted = seatings(cup.view.draft.games)
    wait(110)
    assert len(cup.view.rounds) == 1
    wait(11)
    assert seatings(cup.view.rounds[1].games) == drafted
    cup.play_round()
    wait(1000)
    assert (cup.tournament.status, cup.step.action) == ("running", "close")
    assert cup.tournament.due_at == cup.step.at


def test_a_round_robin_runs_over_weeks(wait):
    """Nobody is ever connected. The last player never moves, and so leaves each game."""
    cup = Cup(4, format="round_robin", table={"days": 7}, pause=DAY, fee=10)
    *keen, silent = cup.players
    cup.next()
    for _ in range(3):
        for game in cup.games:
            at = table_of(game)
            assert at.table.status == "running"
            if silent not in users(game):
                at.play_out(winner=min(users(game), key=lambda user: user.pk))
        at = table_of(cup.game_of(silent))
        for _deadline in range(2):
            if at.mover != silent:
                at.move()
            wait(7 * DAY + 1)
        assert cup.step.code != "games_run"
        wait(DAY + 1)
    tournament, games = cup.tournament, [it for each in cup.view.rounds for it in each.games]
    assert tournament.status == "finished"
    assert (tournament.ended_at - tournament.started_at).days >= 42
    assert cup.wins == dict(zip([*keen, silent], [3, 2, 1, 0], strict=True))
    assert {frozenset(users(it)) for it in games} == set(
        map(frozenset, combinations(cup.players, 2))
    )
    assert sorted(Counter(users(it)[0] for it in games).values()) == [1, 1, 2, 2]
    assert told(keen[0])[-1] == "You finished in place 1, and won 40 Taler."
    audit()


def test_a_round_robin_takes_a_late_entrant_and_no_swap_that_repeats_a_game():
    cup, late = Cup(4, format="round_robin"), person()
    cup.next()
    cup.play_round()
    (a, b), _ = seatings(cup.games)
    rounds.pair(cup.id, cup.organiser)
    [rival] = next({*it} - {a} for it in seatings(cup.view.draft.games) if a in it)
    with refused("no_swap"):
        rounds.swap(cup.id, cup.organiser, rival, b)
    entering.join(cup.id, late)
    entering.admit(cup.id, cup.organiser, cup.entrant(late).pk)
    cup.play_all_rounds()
    games = [it for each in cup.view.rounds for it in each.games if not it.is_bye]
    assert len(games) == len(set(map(frozenset, seatings(games)))) == 10


def test_a_larger_table_shares_out_wins_and_goes_on_after_a_resignation():
    cup = Cup(3, seats=3, rounds=1)
    cup.next()
    at = begin(cup.games[0])
    first, second, third = at.seated
    at.move()
    resign(at.id, first.pk)
    assert cup.step.code == "games_run"
    resign(at.id, second.pk)
    assert cup.wins == {first: 0.25, second: 0.25, third: 1}
    assert max(line.difference for line in cup.view.standings if line.entrant.user != third) <= 0


def test_reading_takes_as_many_queries_for_many_as_for_few():
    counts = []
    for count in (2, 13):
        cup = Cup(count)
        cup.next()
        with CaptureQueriesContext(connection) as queries:
            view = cup.view
            assert len(view.standings) == count
            assert all(game.names for game in view.rounds[0].games)
            assert len(overview.live(view)) == count // 2
            assert steps.for_player(view, cup.players[0]).code in ("play", "bye")
        counts.append(len(queries))
    assert counts[0] == counts[1]
