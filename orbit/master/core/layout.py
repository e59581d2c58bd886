"""The records that the core works on, and the numbers that name their parts."""

from collections.abc import Callable
from typing import Any, Final, TypeAlias, cast

import numpy as np

Record: TypeAlias = Any  # one element of an array with one of the types below
Array: TypeAlias = Any

# Numba compiles a function anew for each plain constant and each width of integer that it is given.
# So numbers that become arguments go through this.
wide: Final = cast(Callable[[Any], int], np.int64)

SEATS: Final = 5
KINDS: Final = 62  # of cards
MISSIONS: Final = 6
CORPORATIONS: Final = 5
MAX_BAY: Final = 65  # every person, and a freighter of each corporation
MAX_MOVES: Final = 64

DOCKING, DRAWING, WAITING, TRADING, FOLLOW, OVER = map(wide, range(6))
FREIGHTER, PERSON, MISSION, LEVY = map(wide, range(4))
# The columns of a crew. There is one for the traders of each corporation, from `TRADERS` on.
PILOTS, COLONISTS, SCIENTISTS, ANDROIDS, LASERS, BOSSES = map(wide, range(6))
BROKERS, DOCKMASTERS, SCAVENGERS, TRADERS = map(wide, range(6, 10))
VP, DONE = map(wide, range(14, 16))
COLUMNS: Final = 16

# A move is one number. Taking a card is `TAKE + card`. A mission is `DO_MISSION + 64 * mission`,
# plus the pilots, 4 times the colonists and 16 times the scientists given; androids fill up.
REVEAL, STOP, REPEL, DOCK, PASS, TAKE = map(wide, range(6))
DO_MISSION: Final = wide(128)

CARDS: Final = np.dtype(
    [
        ("type", "i1", KINDS),
        ("corporation", "i1", KINDS),  # of a freighter
        ("coins", "i1", KINDS),
        ("defence", "i1", KINDS),
        ("price", "i1", KINDS),
        ("vp", "i1", KINDS),
        ("column", "i1", KINDS),  # to which a person adds, or by which a levy pays
        ("strength", "i1", KINDS),  # how much a person adds there
        ("mission", "i1", KINDS),  # its number among the missions
        ("copies", "i1", KINDS),
        ("mission_card", "i1", MISSIONS),
        ("needs", "i1", (MISSIONS, ANDROIDS)),
        ("size", "i1", MISSIONS),
        ("volunteer", "i1", ANDROIDS + 1),  # by column, the card
    ],
    align=True,
)

# All that the rules' state holds, but for statistics. Of a crew, only its sums are kept.
STATE: Final = np.dtype(
    [
        ("seats", "i8"),  # as wide as any index, so that no function is compiled twice
        ("coins", "i2", SEATS),
        ("turns", "i2"),
        ("need_mission", "i1"),
        ("phase", "i1"),
        ("active", "i1"),
        ("mover", "i1"),
        ("revealed", "i1"),
        ("waiting", "i1"),
        ("takes", "i1"),
        ("last_round", "i1"),
        ("open", "i1"),  # a bit for each open mission
        ("unseen", "i1"),  # a bit for each mission in the pile
        ("docked", "i1"),  # a bit for each corporation in the bay
        ("corporations", "i1"),
        ("pile_size", "i1"),
        ("bay_size", "i1"),
        ("bay", "i1", MAX_BAY),  # zeros follow the last card
        ("pile", "i1", KINDS),
        ("discard", "i1", KINDS),
        ("crew", "i1", (SEATS, COLUMNS)),
    ],
    align=True,
)

# By seat: the chance to win, and the final vp less the best rival's. Alone, the lead is minus the
# turns that the whole game takes.
VALUE: Final = np.dtype([("chances", "f8", SEATS), ("leads", "f8", SEATS)], align=True)

# Two nets share one shape. Each row of weights belongs to a fact, to a unit of the first layer,
# or to an output.
TURN_NET, DRAW_NET = map(wide, range(2))
WIDTH: Final = 64
FACTS: Final = 279
HIDDEN_BIAS: Final = FACTS + WIDTH
CHANCE_HEAD: Final = HIDDEN_BIAS + 1
LEAD_HEAD: Final = HIDDEN_BIAS + 2
ROWS: Final = HIDDEN_BIAS + 3
# A layer's input is a list of rows with their amounts. List `seat` has that seat's facts.
HIDDEN, SUPPLY = wide(SEATS), wide(2 * SEATS)
LISTS: Final = 2 * SEATS + 1
LIST_LENGTH: Final = 96

LEVELS: Final = 48  # of the search's stack
MAX_PLANS: Final = 8
SLOTS: Final = 2048  # of each hash table
SOLO_TURNS: Final = 64

EFFORT: Final = np.dtype(
    [
        ("draws", "i8"),  # cards to look ahead at most
        ("sure_draws", "i8"),  # of those, how many even where the decision is clear
        ("margin", "f8"),  # a decision is clear from this difference in an even game's chance
        ("plans", "i8"),  # purchases whose follow round is played out
        ("steps", "i8"),  # positions in the search for one seat's purchases
        ("budget", "i8"),  # ends of the turn to value, after which nothing new is opened
    ],
    align=True,
)

# What a seat that plays alone is measured against.
PAR: Final = np.dtype(
    [
        ("shares", "f8", SOLO_TURNS),  # by turns needed, the share of the master's games beaten
        ("spread", "f8"),  # the variance that each turn to come adds to the turns needed
    ],
    align=True,
)

# The weights, and all the room that a search needs.
MIND: Final = np.dtype(
    [
        ("weights", "f4", (2, ROWS, WIDTH)),
        ("sums", "f4", (LISTS, WIDTH)),
        ("supply_sums", "f4", (2, WIDTH)),
        ("rows", "i4", (LISTS, LIST_LENGTH)),
        ("amounts", "f4", (LISTS, LIST_LENGTH)),
        ("lengths", "i8", LISTS),
        ("lacks", "i8", (SEATS, MISSIONS)),
        ("worths", "f8", SEATS),
        ("shares", "f8", 8),  # of the pile, by what the next card would do
        ("cards", CARDS),
        ("effort", EFFORT, 1),
        ("par", PAR, 1),
        ("states", STATE, LEVELS),
        ("values", VALUE, LEVELS),
        ("stops", VALUE, LEVELS),  # where a card is to be drawn: the value of stopping instead
        ("jams", VALUE, LEVELS),  # and that of a jam
        ("moves", "i8", (LEVELS, MAX_MOVES)),
        ("counts", "i8", LEVELS),
        ("cursors", "i8", LEVELS),
        ("drawn", "i8", LEVELS),
        ("paths", "i8", LEVELS),
        ("spare", STATE, 1),
        ("plans", STATE, MAX_PLANS),
        ("plan_merits", "f8", MAX_PLANS),
        ("salts", "i8", DO_MISSION + 64 * MISSIONS),  # random numbers for the hash keys
        ("known_keys", "i8", SLOTS),
        ("known", VALUE, SLOTS),
        ("seen_keys", "i8", SLOTS),
        ("surveys", "i8"),  # these two counters make older keys stale
        ("trades", "i8"),
        ("spent", "i8"),
    ],
    align=True,
)
