"""Everyone meets everyone, by the circle method.

Where a swap or a late entrant has upset the circle, the games that are still owed are matched
round by round, and whoever is left over has a bye.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import combinations

from lobby.tournaments.formats import matching, starts
from lobby.tournaments.formats.games import Round, Seating
from lobby.tournaments.formats.past import Past


@dataclass(frozen=True)
class Field:
    founders: Sequence[int]  # there from round 1
    late: Sequence[int] = ()
    withdrawn: Collection[int] = ()
    cycles: int = 1

    @property
    def active(self) -> list[int]:
        return [it for it in (*self.founders, *self.late) if it not in self.withdrawn]


def pair(field: Field, rounds: Sequence[Round]) -> list[Seating]:
    """The next round, with its byes last. `rounds_left` must allow for one."""
    ahead = _scheduled(field, rounds)
    if ahead is None:
        games, later = _catch_up(owed(field, rounds))
    else:
        games, later = ahead[0], [game for each in ahead[1:] for game in each]
    seated = {player for game in games for player in game}
    shared = starts.share([*games, *later], Past(rounds).starts)[: len(games)]
    return [*shared, *((player,) for player in field.active if player not in seated)]


def rounds_left(field: Field, rounds: Sequence[Round]) -> int:
    """Exact while the circle holds, and else the fewest that could do."""
    if len(field.active) < 2:
        return 0
    if (ahead := _scheduled(field, rounds)) is not None:
        return len(ahead)
    games = owed(field, rounds)
    each = Counter(player for game in games for player in game)
    return max([-(-len(games) // (len(field.active) // 2)), *each.values()])


def owed(field: Field, rounds: Sequence[Round]) -> list[Seating]:
    """The games that have yet to be paired."""
    met = Past(rounds).meetings
    return [
        game[::-1] if cycle else game
        for game in combinations(field.active, 2)
        for cycle in range(met[game], field.cycles)
    ]


def schedule(players: Sequence[int], cycles: int = 1) -> list[list[Seating]]:
    """All rounds. Starts differ by at most one, and a second cycle swaps the seats.

    With an odd number each has a bye, and one more player at the end would fill just those.
    """
    size = len(players) - 1 + len(players) % 2  # of the circle; an even field has one in the middle
    rounds = []
    for number in range(size if len(players) > 1 else 0):
        games: list[Seating] = []
        for step in range(1, size // 2 + 1):
            game = players[(number + step) % size], players[(number - step) % size]
            games.append(game if step % 2 else game[::-1])
        last = (players[number], *players[size:])
        rounds.append([*games, last if number % 2 else last[::-1]])
    swapped = [[game[::-1] for game in games] for games in rounds]
    return rounds + swapped * (cycles - 1)


def _scheduled(field: Field, rounds: Sequence[Round]) -> list[list[Seating]] | None:
    """The games of the rounds ahead, if the circle still holds."""
    if len(field.late) > len(field.founders) % 2:
        return None
    planned = schedule([*field.founders, *field.late], field.cycles)
    if len(rounds) > len(planned):
        return None
    for games, plan in zip(rounds, planned, strict=False):
        pairs = set(map(frozenset, plan))
        if any(frozenset(game.players) not in pairs for game in games if not game.is_bye):
            return None
    active = set(field.active)
    return [
        [game for game in plan if len(game) == 2 and active.issuperset(game)]
        for plan in planned[len(rounds) :]
    ]


def _catch_up(games: list[Seating]) -> tuple[list[Seating], list[Seating]]:
    """A round of these games, and the rest. Those who have the most left to play go first."""
    left = Counter(player for game in games for player in game)
    costs = {(min(game), max(game)): -sum(left[it] ** 2 for it in game) for game in games}
    chosen = {frozenset(pair) for pair in matching.cheapest(costs)}
    now: list[Seating] = []
    later: list[Seating] = []
    for game in games:
        (now if frozenset(game) in chosen else later).append(game)
        chosen.discard(frozenset(game))
    return now, later
