"""Seeded tournaments of 2 to 128 people, with withdrawals, keep every promise of the pairing."""

import subprocess
import sys
from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from lobby.tournaments.formats import games, knockout, ranking, round_robin, starts, swiss
from lobby.tournaments.formats.past import Past
from tests.support.processes import ROOT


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
        yield order, Past(rounds), seatings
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
def test_swiss_at_tables_of_two(entrants, sampled):
    for seed in sampled(range(12 if entrants < 12 else 1)):
        for order, past, seatings in swiss_rounds(
            entrants, 2, min(entrants + 1, 12 if entrants < 100 else 8), Random(seed)
        ):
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


def test_swiss_seats_every_size_of_field_once_a_round(sampled):
    """Larger fields are sampled, since each of their matchings takes a moment."""
    for entrants in sampled(range(2, 129)):
        count = 2 if entrants < 40 or entrants % 16 in (0, 1) else 1
        for order, past, seatings in swiss_rounds(entrants, 2, count, Random(entrants)):
            assert sorted(map(len, seatings)) == [1] * (len(order) % 2) + [2] * (len(order) // 2)
            assert entrants < 5 or not any(map(past.repeats, seatings))


def test_round_one_is_by_lot_and_needs_no_graph_library():
    assert len({tuple(swiss.pair(range(8), [], 2, Random(seed))) for seed in range(5)}) == 5
    code = (
        "import sys, random; from lobby.tournaments.formats import round_robin, swiss;"
        "swiss.pair(range(8), [], 2, random.Random()); sys.exit('networkx' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


def test_winners_meet_winners():
    first = [games.played((player, player + 4), [1, 2], [1, 0]) for player in range(4)]
    seatings = swiss.pair(range(8), [first], 2, Random(1))
    assert [{player < 4 for player in it} for it in seatings] == [{True}, {True}, {False}, {False}]


@pytest.mark.parametrize(
    ("entrants", "seats"), [(2, 5), (4, 3), (7, 4), (14, 4), (30, 4), (128, 3)]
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


def robin(field, rng, upset=lambda field, number: field):
    """Plays it to its end. `upset` may change the field before each round."""
    rounds = []
    while round_robin.rounds_left(field := upset(field, len(rounds)), rounds):
        seatings = round_robin.pair(field, rounds)
        assert sorted(it for seating in seatings for it in seating) == sorted(field.active)
        rounds.append([play(seating, rng) for seating in seatings])
    return field, Past(rounds)


def spread(counts, players):
    return max(counts[it] for it in players) - min(counts[it] for it in players)


@pytest.mark.parametrize("cycles", [1, 2])
def test_a_round_robin_left_alone_follows_its_schedule(cycles):
    for entrants in range(2, 12):
        field, past = robin(round_robin.Field(range(entrants), cycles=cycles), Random(1))
        assert spread(past.starts, field.active) <= 2 - cycles
        assert {past.byes[it] for it in field.active} == {entrants % 2 * cycles}


@pytest.mark.parametrize("entrants", [*range(3, 11), 21])
def test_after_withdrawals_the_rest_still_meet_once_and_share_starts(entrants):
    for seed in range(8 if entrants < 11 else 1):
        rng = Random(seed)
        when, who = rng.randrange(entrants // 2), rng.randrange(entrants)

        def upset(field, number, when=when, who=who):
            return round_robin.Field(field.founders, withdrawn={who} if number >= when else ())

        field, past = robin(round_robin.Field(range(entrants)), rng, upset)
        assert {past.meetings[pair] for pair in combinations(field.active, 2)} == {1}
        assert spread(past.starts, field.active) <= 1


def test_starts_are_shared_as_evenly_as_brute_force_can():
    rng = Random(1)
    for _ in range(150):
        left = rng.sample(list(combinations(range(5), 2)), rng.randint(1, 7))
        so_far = Counter({player: rng.randrange(4) for player in range(5)})

        def totals(seatings, so_far=so_far):
            return sorted((so_far + Counter(it[0] for it in seatings)).values(), reverse=True)

        shared = starts.share(left, so_far)
        assert list(map(set, shared)) == list(map(set, left))
        assert totals(shared) == min(map(totals, product(*((it, it[::-1]) for it in left))))


@pytest.mark.parametrize(("entrants", "late"), [(2, 1), (4, 1), (5, 2), (6, 1), (8, 3), (12, 1)])
def test_late_entrants_meet_everyone_and_the_others_have_equal_byes(entrants, late):
    def upset(field, number):
        return round_robin.Field(field.founders, range(entrants, entrants + late) if number else ())

    field, past = robin(round_robin.Field(range(entrants)), Random(1), upset)
    assert {past.meetings[pair] for pair in combinations(field.active, 2)} == {1}
    assert spread(past.byes, field.founders) == 0
    assert spread(past.starts, field.active) <= 1


def test_one_late_entrant_fills_the_byes_of_an_odd_field():
    def upset(field, number):
        return round_robin.Field(field.founders, [5] if number >= 2 else ())

    _, past = robin(round_robin.Field(range(5)), Random(1), upset)
    assert (past.byes.total(), sum(past.meetings[5, other] for other in range(5))) == (2, 3)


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
