"""What a leaver loses, and what the one who stays gains, by whether the game was under way."""

from random import Random

import pytest
from django.urls import reverse

from leaderboards import careers, ratings
from leaderboards.models import Rating, Result
from leaderboards.ratings import Skill
from lobby.tables.actions import aborting, leaving
from lobby.tables.core import results, state_cache
from lobby.tables.models import Table
from lobby.tables.reading.audit import mismatches
from tests.leaderboards.helpers import board
from tests.tables.helpers import GIVE, KEEP, audit, people, run_what_is_due, running

pytestmark = pytest.mark.django_db
PANEL = "points_end_panel"


@pytest.fixture(autouse=True)
def tiny_is_under_way_after_two_moves_a_seat(settings):
    settings.UNDER_WAY_MOVES = 2


def changes():
    return dict(Rating.objects.values_list("user", "change"))


def career(user, at):
    found = careers.career(user, at.table.rules.info, None)
    return found.games, found.wins, found.points


def give_everything_away(at):
    run_what_is_due()
    while not at.table.is_over:
        at.move(GIVE)
        run_what_is_due()


def play_until_under_way(at):
    rules, rng = at.table.rules, Random(1)
    while not rules.under_way(state := state_cache.state_of(at.table)):
        assert not results.is_under_way(at.table)
        at.move(rules.choose(state, "easy", rng))


def test_games_with_no_move_lift_nobody():
    leaver, stayer = people(2)
    for _ in range(3):
        at = running(leaver, stayer)
        leaving.leave(at.id, leaver.pk)
        leaving.leave(at.id, stayer.pk)
    [(_, name, rating)] = board("rating")
    assert (name, career(stayer, at)) == (leaver.username, (0, 0, 0))
    assert rating < ratings.FIRST_RATING


def test_after_an_early_leaver_the_others_are_rated_as_if_alone():
    leaver, first, second = people(3)
    at = running(leaver, first, second)
    leaving.leave(at.id, leaver.pk)
    at.play_out()
    ranks = [at.table.result["ranks"][at.table.index_of(user.pk)] for user in (first, second)]
    alone = ratings.after_game([Skill(), Skill()], ranks)
    assert [ratings.skill_of(user.pk, "tiny") for user in (first, second)] == alone
    assert changes()[leaver.pk] < 0


def test_a_leaver_gains_nothing_from_a_stronger_leaver():
    weak, strong, stayer = people(3)
    for _ in range(5):
        running(strong, weak).play_out(strong)
    at = running(weak, strong, stayer)
    at.play_until(lambda table: table.moves == 6)
    leaving.leave(at.id, weak.pk)
    leaving.leave(at.id, strong.pk)
    change = dict(Rating.objects.filter(table_id=at.id).values_list("user", "change"))
    assert change[stayer.pk] > 0 > max(change[weak.pk], change[strong.pk])


@pytest.mark.parametrize(("moves", "won"), [(3, False), (4, True)])
def test_a_game_that_does_not_say_is_under_way_by_its_moves(moves, won):
    leaver, stayer = people(2)
    at = running(leaver, stayer)
    at.play_until(lambda table: table.moves == moves)
    leaving.leave(at.id, leaver.pk)
    assert (at.shown["won_by_staying"], stayer.pk in changes()) == (won, won)
    assert (at.shown["claim"] is not None) == won


@pytest.mark.parametrize("game", ["borgo", "orbit"])
def test_going_claims_the_score_with_the_bonus_for_rank_one(game, client):
    stayer, leaver = people(2)
    at = running(stayer, leaver, game=game, stake=10)
    rules = at.table.rules
    play_until_under_way(at)
    assert results.is_under_way(at.table)
    leaving.leave(at.id, leaver.pk)
    own = at.table.index_of(stayer.pk)
    due = rules.result_if_claimed(state_cache.state_of(at.table), own)
    assert (at.shown["claim"], career(stayer, at)) == (due.points[own], (1, 1, 0))
    result = leaving.leave(at.id, stayer.pk).result
    assert (result["ranks"][own], result["points"][1 - own]) == (1, -10)
    assert career(stayer, at) == (1, 1, due.points[own])
    assert result["bonus"][own] == due.bonus[own] > 0
    client.force_login(stayer)
    assert "Bonus for place 1" in client.get(reverse(PANEL, args=[at.id])).text
    audit()


@pytest.mark.parametrize("then", ["loses to a computer", "is aborted", "never returns"])
def test_it_is_a_win_on_the_profile_whatever_follows(then, clock):
    leaver, stayer = people(2)
    at = running(leaver, stayer, players=3)
    while at.table.moves < 6:
        run_what_is_due()
        at.move(GIVE if at.mover == stayer else KEEP)
    leaving.leave(at.id, leaver.pk)
    if then == "is aborted":
        aborting.abort(at.id)
    elif then == "never returns":
        run_what_is_due()
        clock.advance(31 * 86_400)
        run_what_is_due()
    else:
        give_everything_away(at)
        assert at.table.result["ranks"][at.table.index_of(stayer.pk)] == 2
    points = at.table.result["points"][at.table.index_of(stayer.pk)] if at.table.result else 0
    assert (at.table.is_over, career(stayer, at)) == (True, (1, 1, points))
    audit()


def test_a_leaver_is_last_whatever_the_seat_scores_and_the_others_points_stay(client):
    leaver, stayer = people(2)
    at = running(leaver, stayer)
    leaving.leave(at.id, leaver.pk)
    give_everything_away(at)
    table = at.table
    own, result = table.index_of(stayer.pk), table.result
    by_the_rules = table.rules.result(state_cache.state_of(table))
    assert (by_the_rules.ranks[own], result["ranks"][own], result["ranks"][1 - own]) == (2, 1, 2)
    assert result["points"][own] == by_the_rules.points[own]
    assert Result.objects.get(user=leaver).rank is None
    client.force_login(stayer)
    assert "Bonus for place 2" in client.get(reverse(PANEL, args=[at.id])).text
    assert list(mismatches(table)) == []

    Table.objects.update(result={**result, "ranks": by_the_rules.ranks})
    assert list(mismatches(at.table)) == ["its result does not rank its leavers last"]
    as_released = {name: result[name] for name in result if name != "game_ranks"}
    Table.objects.update(result={**as_released, "ranks": by_the_rules.ranks})
    assert list(mismatches(at.table)) == []
