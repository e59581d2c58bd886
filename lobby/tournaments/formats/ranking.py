"""The standings of each format. Those who are still equal share the better rank."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from lobby.tournaments.formats.games import Game, Round


@dataclass(frozen=True)
class Standing:
    player: int
    wins: Fraction
    buchholz: Fraction
    difference: int
    rank: int = 0


def swiss(
    players: Sequence[int], rounds: Sequence[Round], playing: Collection[int] = ()
) -> list[Standing]:
    """Equals keep the order of `players`. For those `playing`, the last round is not over."""
    totals = _totals(players, rounds, playing)
    return ranked(totals, lambda it: (it.wins, it.buchholz, it.difference))


def round_robin(
    players: Sequence[int], rounds: Sequence[Round], playing: Collection[int] = ()
) -> list[Standing]:
    totals = _totals(players, rounds, playing)
    wins = {it.player: it.wins for it in totals}
    among_equals: defaultdict[int, Fraction] = defaultdict(Fraction)
    for game, seat, player in _seats(rounds):
        if not game.is_bye and len({wins[other] for other in game.players}) == 1:
            among_equals[player] += game.wins[seat]
    return ranked(totals, lambda it: (it.wins, among_equals[it.player], it.difference))


def duplicate(players: Sequence[int], deals: Sequence[Mapping[int, int]]) -> list[Standing]:
    """`deals` holds each deal's scores by player. Whoever has none there scores 0."""
    scores = [[deal.get(player, 0) for player in players] for deal in deals]
    totals = []
    for index, player in enumerate(players):
        halves = sum(
            sum(2 * (deal[index] > other) + (deal[index] == other) for other in deal) - 1
            for deal in scores
        )
        summed = sum(deal[index] for deal in scores)
        totals.append(Standing(player, Fraction(halves, 2), Fraction(0), summed))
    return ranked(totals, lambda it: (it.wins, it.difference))


def ranked(standings: Sequence[Standing], key: Callable[[Standing], Any]) -> list[Standing]:
    """The highest key first."""
    ordered = sorted(standings, key=key, reverse=True)
    ranks: dict[Any, int] = {}
    return [replace(it, rank=ranks.setdefault(key(it), n)) for n, it in enumerate(ordered, 1)]


def _totals(
    players: Sequence[int], rounds: Sequence[Round], playing: Collection[int]
) -> list[Standing]:
    wins: defaultdict[int, Fraction] = defaultdict(Fraction)
    differences: defaultdict[int, int] = defaultdict(int)
    for game, seat, player in _seats(rounds):
        wins[player] += game.wins[seat]
        differences[player] += game.differences[seat]
    opponents: defaultdict[int, list[Fraction]] = defaultdict(list)
    for game, _seat, player in _seats(rounds):
        if player in (present := game.present):
            others = sum((wins[other] for other in present if other != player), Fraction())
            opponents[player].append(others / (len(game.players) - 1))
    buchholz = {it: _buchholz(opponents[it], len(rounds) - (it in playing)) for it in players}
    return [Standing(it, wins[it], buchholz[it], differences[it]) for it in players]


def _buchholz(opponents: list[Fraction], rounds: int) -> Fraction:
    """A round with no game played adds an opponent with 0, who is then the weakest."""
    counted = opponents + [Fraction()] * (rounds - len(opponents))
    return sum(sorted(counted)[1:], Fraction())


def _seats(rounds: Sequence[Round]) -> Iterator[tuple[Game, int, int]]:
    for games in rounds:
        for game in games:
            for seat, player in enumerate(game.players):
                yield game, seat, player
