"""How the pot is shared."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction

SHARES = (50, 30, 20)
ENTRANTS_FOR_THREE_PRIZES = 6


def share_out(pot: int, ranks: Mapping[int, int]) -> dict[int, int]:
    """Taler by player, adding up to the pot. `ranks` is in the order in which people joined."""
    shares = SHARES if len(ranks) >= ENTRANTS_FOR_THREE_PRIZES else (100,)
    equals = Counter(ranks.values())
    exact = {
        player: Fraction(pot * sum(shares[rank - 1 : rank - 1 + equals[rank]]), 100 * equals[rank])
        for player, rank in ranks.items()
        if rank <= len(shares)
    }
    prizes = {player: int(share) for player, share in exact.items()}
    rounded_down = [player for player in prizes if prizes[player] < exact[player]]
    for player in rounded_down[: pot - sum(prizes.values())]:
        prizes[player] += 1
    return prizes
