"""Every number in the rules that is not printed on a card."""

from typing import Final

MAX_SEATS: Final = 5
START_COINS: Final = 3
GOAL_VP: Final = 12
TURN_LIMIT: Final = 400

TAKES: Final = (1, 1, 1, 1, 2, 3)  # by the number of corporations in the bay
FEE: Final = 1
LEVY_FROM: Final = 12
LEVY_BONUS: Final = 1
DOCKMASTER_BAY: Final = 5
DOCKMASTER_COINS: Final = 2
SCAVENGER_COINS: Final = 1

POINTS_PER_VP: Final = 3
RANK_BONUS: Final = {1: 30, 2: 15, 3: 5}  # paid only at a table with more seats than the rank

SOLO_TURN_LIMIT: Final = 50
SOLO_POINTS: Final = 100
