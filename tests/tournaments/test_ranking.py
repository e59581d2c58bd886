"""Wins, tie-breaks and prizes, against figures that are worked out here."""

from fractions import Fraction
from random import Random

from lobby.tournaments.formats import games, prizes, ranking

HALF = Fraction(1, 2)


def duel(one, other, scores):
    return games.played((one, other), [1 + (own < max(scores)) for own in scores], scores)


def rows(standings):
    return [(it.rank, it.player, it.wins, it.buchholz, it.difference) for it in standings]


def test_a_larger_table_gives_a_share_for_each_that_you_beat():
    game = games.played((1, 2, 3, 4), [1, 2, 2, 4], [50, 40, 40, 10])
    assert game.wins == (1, HALF, HALF, 0)
    assert game.differences == (10, -10, -10, -40)


def test_an_early_end_never_counts_in_the_losers_favour():
    ahead = games.played((1, 2), [1, 2], [30, 10], gone=[0])
    assert (ahead.wins, ahead.differences) == ((0, 1), (0, 0))
    assert games.played((1, 2), [2, 1], [10, 30], gone=[0]).differences == (-20, 20)


def test_swiss_ranks_by_wins_then_buchholz_less_the_weakest_then_difference():
    rounds = [
        [duel(1, 2, [10, 5]), duel(3, 4, [9, 8]), games.bye(5)],
        [duel(1, 3, [7, 7]), duel(5, 2, [3, 9]), games.bye(4)],
        [duel(5, 1, [6, 4]), games.unplayed((3, 2), winners=[3]), games.bye(4)],
    ]
    assert rows(ranking.swiss([1, 2, 3, 4, 5], rounds)) == [
        (1, 3, 2.5, 2 + 1.5, 1),
        (2, 4, 2, 2.5, -1),
        (3, 5, 2, 1 + 1.5, -4),
        (4, 1, 1.5, 2.5 + 2, 3),
        (5, 2, 1, 1.5 + 2, 1),
    ]


def test_at_a_larger_table_opponents_count_by_their_mean_and_an_absent_one_as_0():
    first = [games.played((1, 2, 3), [1, 2, 3], [9, 5, 1])]
    second = [games.played((1, 2, 3), [3, 2, 1], [0, 4, 7], absent=[0])]
    assert (second[0].wins, second[0].differences) == ((0, HALF, 1), (0, -3, 3))
    assert rows(ranking.swiss([1, 2, 3], [first, second, first])) == [
        (1, 1, 2, 1.25 + 1.25, 8),
        (2, 2, 1.5, 1.5 + 1.5, -11),
        (3, 3, 1, 1.75 + 1.75, -13),
    ]


def test_a_game_that_still_runs_is_no_unplayed_one():
    rounds = [[duel(1, 2, [1, 1])], []]
    assert [it.buchholz for it in ranking.swiss([1, 2], rounds, playing=[1, 2])] == [0, 0]


def test_a_round_robin_asks_first_who_won_among_the_equals():
    rounds = [
        [duel(1, 2, [2, 1]), duel(3, 4, [9, 0])],
        [duel(1, 3, [2, 1]), duel(2, 4, [90, 0])],
        [duel(1, 4, [1, 2]), duel(2, 3, [90, 0])],
    ]
    assert [it.player for it in ranking.round_robin([4, 3, 2, 1], rounds)] == [1, 2, 3, 4]


def test_a_duplicate_counts_whom_you_beat_and_equals_share_a_rank():
    deals = [{1: 50, 2: 50, 3: 70}, {1: 20, 2: 20}]
    assert rows(ranking.duplicate([1, 2, 3], deals)) == [
        (1, 1, 2, 0, 70),
        (1, 2, 2, 0, 70),
        (1, 3, 2, 0, 70),
    ]


def test_equals_share_their_places_prizes_and_odd_taler_go_to_who_joined_first():
    assert prizes.share_out(70, {9: 2, 8: 1, 7: 2, 6: 4, 5: 5, 4: 6}) == {9: 18, 8: 35, 7: 17}
    assert prizes.share_out(70, {8: 1, 9: 2, 7: 2, 6: 4, 5: 5, 4: 6}) == {8: 35, 9: 18, 7: 17}
    assert prizes.share_out(25, {1: 3, 2: 1, 3: 1, 4: 4, 5: 5}) == {2: 13, 3: 12}


def test_prizes_always_add_up_to_the_pot():
    rng = Random(1)
    for _ in range(500):
        scores = [rng.randrange(4) for _ in range(rng.randint(1, 12))]
        ranks = {n: 1 + sum(it > own for it in scores) for n, own in enumerate(scores)}
        pot = rng.randrange(1000)
        assert sum(prizes.share_out(pot, ranks).values()) == pot
