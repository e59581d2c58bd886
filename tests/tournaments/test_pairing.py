"""Seeded tournaments of 2 to 128 people, with withdrawals, keep every promise of the pairing."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from lobby.tournaments.formats import games, knockout, ranking, round_robin, swiss


def play(seating, rng):
    if len(seating) == 1:
        return games.bye(*seating)
    scores = [rng.randrange(6) for _ in seating]
    return games.played(seating, [1 + sum(it > own for it in scores) for own in scores], scores)


def swiss_rounds(entrants, seats, count, rng):
    """Yields who is in, what came before, and the pairing."""
    everyone, out, rounds = list(range(entrants)), set(), []
    for _ in range(count):
        order = [it.player for it in ranking.swiss(everyone, rounds) if it.player not in out]
        seatings = swiss.pair(order, rounds, seats, rng)
        assert sorted(player for seating in seatings for player in seating) == sorted(order)
        yield order, swiss.Past(rounds), seatings
        rounds.append([play(seating, rng) for seating in seatings])
        if len(order) > 2 and rng.random() < 0.3:
            out.add(rng.choice(order))


def can_avoid_repeats(players, past, may_have_bye):
    """By brute force."""
    if len(players) % 2:
        rests = ([it for it in players if it != idle] for idle in may_have_bye)
        return any(can_avoid_repeats(rest, past, ()) for rest in rests)
    return not players or any(
        can_avoid_repeats([it for it in players[1:] if it != other], past, ())
        for other in players[1:]
        if not past.meetings[players[0], other]
    )


@pytest.mark.parametrize("entrants", [*range(2, 12), 17, 32, 63, 128])
def test_swiss_at_tables_of_two(entrants):
    for seed in range(12 if entrants < 12 else 1):
        for order, past, seatings in swiss_rounds(entrants, 2, min(entrants + 1, 12), Random(seed)):
            fewest = min(past.byes[player] for player in order)
            may_have_bye = [player for player in order if past.byes[player] == fewest]
            byes = [seating[0] for seating in seatings if len(seating) == 1]
            assert len(byes) == len(order) % 2
            assert set(byes) <= set(may_have_bye)
            if any(map(past.repeats, seatings)):
                assert not can_avoid_repeats(order, past, may_have_bye)
            elif byes and past.meetings and len(order) <= 10:
                lower = may_have_bye[may_have_bye.index(byes[0]) + 1 :]
                assert not can_avoid_repeats(order, past, lower)
            assert all(past.starts[seating[0]] <= past.starts[seating[-1]] for seating in seatings)


def test_winners_meet_winners():
    first = [games.played((player, player + 4), [1, 2], [1, 0]) for player in range(4)]
    seatings = swiss.pair(range(8), [first], 2, Random(1))
    assert [{player < 4 for player in it} for it in seatings] == [{True}, {True}, {False}, {False}]


@pytest.mark.parametrize(
    ("entrants", "seats"), [(2, 5), (4, 3), (7, 4), (14, 4), (31, 5), (128, 3)]
)
def test_larger_tables_differ_by_at_most_one_seat(entrants, seats):
    for order, past, seatings in swiss_rounds(entrants, seats, 3, Random(entrants)):
        sizes = sorted(map(len, seatings))
        assert max(2, sizes[-1] - 1) <= sizes[0] <= sizes[-1] <= seats
        assert len(order) < 30 or not any(map(past.repeats, seatings))


@pytest.mark.parametrize("cycles", [1, 2])
def test_in_a_round_robin_all_meet_all_and_starts_are_shared(cycles):
    for entrants in [*range(2, 34), 127, 128]:
        players = list(range(entrants))
        rounds = round_robin.schedule(players, cycles)
        assert all(sorted(it for game in each for it in game) == players for each in rounds)
        pairs = [game for each in rounds for game in each if len(game) == 2]
        met = Counter(tuple(sorted(pair)) for pair in pairs)
        assert met == dict.fromkeys(combinations(players, 2), cycles)
        starts = Counter(first for first, _second in pairs)
        assert max(starts.values()) - min(starts[it] for it in players) <= 2 - cycles


def test_a_final_keeps_the_best_apart_and_a_tie_goes_to_the_better_placed():
    seeds, rounds = [1, 2, 3, 4, 5, 6, 7, 8], []
    for expected, ranks in [
        ([(1, 8), (4, 5), (2, 7), (3, 6)], [(2, 1), (1, 1), (1, 2), (1, 2)]),
        ([(4, 8), (2, 3)], [(2, 1), (1, 1)]),
        ([(2, 8)], [(2, 1)]),
    ]:
        assert knockout.pair(seeds, rounds) == expected
        rounds.append([games.played(*it, [0, 0]) for it in zip(expected, ranks, strict=True)])
    before = [ranking.Standing(player, 0, 0, 0, rank=player) for player in range(1, 10)]
    final = knockout.standings(before, seeds, rounds)
    assert [it.player for it in final] == [8, 2, 3, 4, 1, 5, 6, 7, 9]


def test_a_finalist_who_has_withdrawn_gives_a_bye():
    assert knockout.pair([1, 2, 3, 4], [], withdrawn={1}) == [(4,), (2, 3)]
    first = [games.bye(4), games.played((2, 3), [1, 2], [0, 0])]
    assert knockout.pair([1, 2, 3, 4], [first], withdrawn={1}) == [(2, 4)]
