"""Which further puzzles a set can take, and stay varied."""

from collections import Counter
from dataclasses import dataclass
from math import ceil, inf

from lobby.contract.puzzles import Theme
from lobby.records.puzzles.format import Kind

MOST_AHEAD = 3  # by how many puzzles one of a theme's balanced answers may lead another
THEME_SHARE = 0.27  # of a shipped set, so that it has four themes or more
GREEDY_SHARE = 0.45  # of a shipped set


@dataclass
class Mix:
    kinds: Counter[Kind]
    size: int | None = None  # of a shipped set when it is complete; a site's set has no end

    def has_room_for(self, kind: Kind, theme: Theme) -> bool:
        alike = [each for each in self.kinds.elements() if each.theme == kind.theme]
        most = ceil(THEME_SHARE * self.size) if self.size else inf
        if len(alike) >= most:
            return False
        if kind.answer in theme.balanced:
            answers = Counter(each.answer for each in alike)
            if answers[kind.answer] >= min(answers[each] for each in theme.balanced) + MOST_AHEAD:
                return False
        if not kind.is_greedy:
            return True
        greedy = sum(each.is_greedy for each in alike)
        return greedy < theme.greedy_share * most and self.has_room_for_greed()

    def has_room_for_greed(self) -> bool:
        greedy = sum(count for kind, count in self.kinds.items() if kind.is_greedy)
        most = GREEDY_SHARE * self.size if self.size else self.kinds.total() - greedy
        return greedy + 1 <= most
