"""A final of the best 2, 4 or 8. The better placed starts, and goes on after a tie."""

from collections import Counter
from collections.abc import Collection, Sequence

from lobby.tournaments.formats import ranking
from lobby.tournaments.formats.games import Game, Round, Seating
from lobby.tournaments.formats.ranking import Standing


def round_count(size: int) -> int:
    return size.bit_length() - 1


def pair(
    seeds: Sequence[int], rounds: Sequence[Round], withdrawn: Collection[int] = ()
) -> list[Seating]:
    """The next round. `seeds` are the finalists, the best first, and the top two meet last."""
    field = [seeds[place] for place in _bracket(len(seeds))]
    for games in rounds:
        beaten = set(field) - winners(games, seeds)
        field = [_better(pair, seeds, beaten) for pair in _pairs(field)]
    seatings = (sorted(set(pair) - set(withdrawn), key=seeds.index) for pair in _pairs(field))
    return [tuple(seating) for seating in seatings if seating]


def winners(games: Round, seeds: Sequence[int]) -> set[int]:
    return {_winner(game, seeds) for game in games}


def standings(
    before: Sequence[Standing], seeds: Sequence[int], rounds: Sequence[Round]
) -> list[Standing]:
    """Finalists rank by how far they came, and then as before. Their figures do not change."""
    won = Counter(player for games in rounds for player in winners(games, seeds))
    return ranking.ranked(before, lambda it: (it.player in seeds, won[it.player], -it.rank))


def _winner(game: Game, seeds: Sequence[int]) -> int:
    wins = dict(zip(game.players, game.wins, strict=True))
    return max(wins, key=lambda player: (wins[player], -seeds.index(player)))


def _better(pair: tuple[int, int], seeds: Sequence[int], beaten: Collection[int]) -> int:
    return min(pair, key=lambda player: (player in beaten, seeds.index(player)))


def _pairs(field: Sequence[int]) -> list[tuple[int, int]]:
    return list(zip(field[::2], field[1::2], strict=True))


def _bracket(size: int) -> list[int]:
    if size == 1:
        return [0]
    return [place for top in _bracket(size // 2) for place in (top, size - 1 - top)]
