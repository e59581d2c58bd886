"""Shares out who starts the games that are left, as evenly as the past allows."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from lobby.tournaments.formats.games import Seating


def share(games: Sequence[Seating], so_far: Mapping[int, int]) -> list[Seating]:
    """The same games of two, in the same order. Seats are swapped only where that evens starts."""
    seated = list(games)
    totals = Counter(so_far)
    totals.update(game[0] for game in seated)
    started: defaultdict[int, set[int]] = defaultdict(set)  # each player's games, by index
    for index, game in enumerate(seated):
        started[game[0]].add(index)
    players = {player for game in seated for player in game}
    while chain := _chain(seated, started, {player: totals[player] for player in players}):
        for index in chain:
            giver, taker = seated[index]
            seated[index] = taker, giver
            started[giver].remove(index)
            started[taker].add(index)
            totals[giver] -= 1
            totals[taker] += 1
    return seated


def _chain(
    seated: Sequence[Seating], started: Mapping[int, set[int]], totals: Mapping[int, int]
) -> list[int]:
    """Games along which one start passes to a player who has at least two fewer."""
    ways: dict[int, list[int]] = {}
    for giver in sorted(totals, key=totals.__getitem__, reverse=True):
        # Whoever was reached from a richer player leads to nobody who is poor enough.
        if giver in ways:
            continue
        ways[giver], reached = [], [giver]
        for player in reached:
            for index in started[player]:
                if (taker := seated[index][1]) not in ways:
                    ways[taker] = [*ways[player], index]
                    if totals[taker] <= totals[giver] - 2:
                        return ways[taker]
                    reached.append(taker)
    return []
