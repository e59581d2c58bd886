"""How far each effort searches. All are counts, so an answer never depends on the clock."""

from typing import Final, NamedTuple

from lobby.contract.master import Effort

EVERY: Final = 10_000
EXACT_TILES: Final = 3  # with two seats, and the tile in hand among them


class Stage(NamedTuple):
    """The best `moves` so far are searched through the next tile, and one more for each width."""

    moves: int
    widths: tuple[int, ...] = ()


# By effort: with at most so many tiles in the pile, these stages.
_PLANS: Final[dict[Effort, dict[int, list[Stage]]]] = {
    "glance": {EVERY: []},
    "quick": {
        4: [Stage(6), Stage(3, (1,))],
        EVERY: [Stage(3)],
    },
    "full": {
        3: [Stage(30), Stage(8, (4, 2))],
        5: [Stage(24), Stage(6, (3,))],
        9: [Stage(16), Stage(4, (1,))],
        EVERY: [Stage(12)],
    },
    "deep": {
        3: [Stage(EVERY), Stage(24, (8, 4))],
        5: [Stage(EVERY), Stage(12, (4,))],
        9: [Stage(EVERY), Stage(8, (2,))],
        EVERY: [Stage(EVERY), Stage(4, (1,))],
    },
}


def plan(effort: Effort, left: int, players: int) -> list[Stage]:
    if effort != "glance" and players == 2 and left < EXACT_TILES:
        return [Stage(EVERY, (EVERY,))]
    return next(stages for most, stages in _PLANS[effort].items() if left <= most)
