"""Swiss pairing: people with equal wins meet, and nobody meets twice while that can be avoided."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from random import Random

from lobby.tournaments.formats import matching
from lobby.tournaments.formats.games import Round, Seating
from lobby.tournaments.formats.past import Past

BYE = -1
# At first a player is offered only this many of those next below, which keeps the matching quick.
NEIGHBOURS = 16
SWAPS_TRIED = 20_000


def pair(players: Sequence[int], rounds: Sequence[Round], seats: int, rng: Random) -> list[Seating]:
    """The next round, the top table first and a bye last. `players` are in order of standing."""
    past, order = Past(rounds), list(players)
    if not rounds:
        rng.shuffle(order)
    place = {player: index for index, player in enumerate(order)}
    tables = _twos(order, past) if seats == 2 else _larger(order, past, seats, rng)
    tables.sort(key=lambda table: (len(table) == 1, min(map(place.__getitem__, table))))
    # Whoever has started less often starts, and among equals the lot decides.
    return [
        tuple(sorted(table, key=lambda it: (past.starts[it], rng.random()))) for table in tables
    ]


def most_rounds(entrants: int, seats: int) -> int:
    """Beyond this, every further round would repeat a meeting."""
    if seats == 2:
        return entrants - 1 + entrants % 2 if entrants > 1 else 0
    return entrants - 1


def usual_rounds(entrants: int, seats: int) -> int:
    """Enough for one player to stand out."""
    return min((entrants - 1).bit_length(), most_rounds(entrants, seats)) if entrants > 1 else 0


def _twos(order: list[int], past: Past) -> list[list[int]]:
    if not past.wins:
        return [order[index : index + 2] for index in range(0, len(order), 2)]
    near = _match(order, past, NEIGHBOURS)
    if sum(map(len, near)) == len(order) and not any(map(past.repeats, near)):
        return near
    return _match(order, past, len(order))


def _match(order: list[int], past: Past, reach: int) -> list[list[int]]:
    """Costs by rank: a repeat, then a bye for a higher player, then unequal wins."""
    halves = [round(2 * past.wins[player]) for player in order]
    bye_cost = len(order) * (max(halves, default=0) + 1) ** 2
    repeat_cost = bye_cost * (len(order) + 1)
    costs = {
        (high, low): past.meetings[order[high], order[low]] * repeat_cost
        + (halves[high] - halves[low]) ** 2
        for high, low in combinations(range(len(order)), 2)
        if low - high <= reach
    }
    if len(order) % 2:
        fewest = min(past.byes[player] for player in order)
        for index, player in enumerate(order):
            if past.byes[player] == fewest:
                costs[index, BYE] = (len(order) - 1 - index) * bye_cost
    return [[order[index] for index in edge if index != BYE] for edge in matching.cheapest(costs)]


def _larger(order: list[int], past: Past, seats: int, rng: Random) -> list[list[int]]:
    """Tables in order of standing, then swaps that lessen repeats, or else the spread of wins."""
    count = -(-len(order) // seats)
    cuts = [-(-len(order) * number // count) for number in range(count + 1)] if order else []
    tables = [order[start:end] for start, end in pairwise(cuts)]
    wins = {player: float(past.wins[player]) for player in order}

    def cost(*chosen: list[int]) -> tuple[int, float]:
        gaps = (wins[one] - wins[other] for it in chosen for one, other in combinations(it, 2))
        return sum(map(past.repeats, chosen)), sum(gap * gap for gap in gaps)

    for _ in range(min(SWAPS_TRIED, 20 * len(order) ** 2) if count > 1 and past.meetings else 0):
        one, other = rng.sample(tables, 2)
        here, there = rng.randrange(len(one)), rng.randrange(len(other))
        before = cost(one, other)
        one[here], other[there] = other[there], one[here]
        if cost(one, other) > before:
            one[here], other[there] = other[there], one[here]
    return tables
