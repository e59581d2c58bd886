"""A sequential test of a duel: it ends as soon as the games so far say who is better.

This is the generalised SPRT of chess engines' testers, in its normal approximation. One result is
a player's share of the wins on one pile, played from every seat, so the pile's luck cancels.
"""

from dataclasses import dataclass
from math import log
from typing import Literal

ERROR = 0.05  # of either kind
BOUND = log((1 - ERROR) / ERROR)
LEAST_RESULTS = 10  # before that, their variance is not to be trusted
LEAST_VARIANCE = 1e-4


@dataclass
class SequentialTest:
    """Is the player's share `even + margin`, or no more than `even`?"""

    even: float = 0.5
    margin: float = 0.05
    count: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, share: float) -> None:
        self.count += 1
        self.total += share
        self.squares += share**2

    @property
    def mean(self) -> float:
        return self.total / self.count if self.count else self.even

    @property
    def evidence(self) -> float:
        """The log-likelihood ratio, which decides at `BOUND` or its negative."""
        # One made-up result, far from the mean, keeps a run of equal ones from proving too much.
        spread = self.squares - self.count * self.mean**2 + 0.25
        variance = max(spread / (self.count + 1), LEAST_VARIANCE)
        return self.count * self.margin * (self.mean - self.even - self.margin / 2) / variance

    @property
    def verdict(self) -> Literal["better", "not better"] | None:
        if self.count < LEAST_RESULTS or abs(self.evidence) < BOUND:
            return None
        return "better" if self.evidence > 0 else "not better"
