"""How the pot is shared."""

from collections import Counter
from collections.abc import Mapping

SHARES = (50, 30, 20)
ENTRANTS_FOR_THREE_PRIZES = 6


def share_out(pot: int, ranks: Mapping[int, int]) -> dict[int, int]:
    """Taler by player, adding up to the pot. `ranks` is in the order in which people joined."""
    shares = SHARES if len(ranks) >= ENTRANTS_FOR_THREE_PRIZES else (100,)
    equals = Counter(ranks.values())
    prizes = {
        player: pot * sum(shares[rank - 1 : rank - 1 + equals[rank]]) // (100 * equals[rank])
        for player, rank in ranks.items()
        if rank <= len(shares)
    }
    for player in list(prizes)[: pot - sum(prizes.values())]:
        prizes[player] += 1
    return prizes
