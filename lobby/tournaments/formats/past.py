"""What the rounds so far mean for the next pairing."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations, permutations

from lobby.tournaments.formats.games import Round


class Past:
    def __init__(self, rounds: Sequence[Round]) -> None:
        self.wins: defaultdict[int, Fraction] = defaultdict(Fraction)
        self.meetings: Counter[tuple[int, int]] = Counter()
        self.byes: Counter[int] = Counter()
        self.starts: Counter[int] = Counter()
        for games in rounds:
            for game in games:
                for player, wins in zip(game.players, game.wins, strict=True):
                    self.wins[player] += wins
                self.meetings.update(permutations(game.players, 2))
                self.byes[game.players[0]] += game.is_bye
                self.starts.update(game.present[:1])

    def repeats(self, table: Sequence[int]) -> int:
        return sum(self.meetings[pair] for pair in combinations(table, 2))
