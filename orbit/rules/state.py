"""The state of a game. It is stored as nested arrays, so the order of fields is its format."""

from collections.abc import Sequence
from typing import Final, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from orbit.rules import heap
from orbit.rules.cards import CARDS, Card
from orbit.rules.crew import abilities
from orbit.rules.heap import Heap
from orbit.rules.numbers import FEE, SOLO_TURN_LIMIT, START_COINS, TURN_LIMIT
from orbit.rules.options import Options, read_options

Phase: TypeAlias = Literal["docking", "drawing", "waiting", "trading", "follow", "over"]

_FLEET_OF: Final = {
    card.id: card.corporation for card in CARDS.values() if card.type == "freighter"
}


class Stats(Struct, frozen=True, array_like=True):
    missions: int = 0
    jams: int = 0
    repelled: int = 0
    freighter_coins: int = 0
    fee_coins: int = 0
    hired: int = 0


class Seat(Struct, frozen=True, array_like=True):
    coins: int
    crew: tuple[str, ...] = ()  # sorted
    missions: tuple[str, ...] = ()  # done
    stats: Stats = Stats()
    vp_changes: tuple[tuple[int, int], ...] = ()  # (turn, vp after it), for the curve

    @property
    def vp(self) -> int:
        vp = abilities(self.crew).vp
        for mission in self.missions:
            vp += CARDS[mission].vp
        return vp


class State(Struct, frozen=True, array_like=True):
    options: Options
    seats: tuple[Seat, ...]
    pile: Heap
    discard: Heap = heap.EMPTY
    bay: tuple[str, ...] = ()
    missions: tuple[str, ...] = ()  # open
    phase: Phase = "docking"
    active: int = 0  # whose turn it is
    mover: int = 0  # who decides: the active seat, or a follower
    revealed: bool = False  # whether this turn has had a card
    waiting: str = ""  # the freighter to repel or dock
    takes: int = 0  # cards that the mover may still take
    turns: int = 0  # ended turns
    last_round: bool = False

    @property
    def alone(self) -> bool:
        return len(self.seats) == 1

    @property
    def turn_limit(self) -> int:
        return SOLO_TURN_LIMIT if self.alone else TURN_LIMIT

    @property
    def corporations(self) -> list[str]:
        """Those with a freighter in the bay; none is there twice."""
        return [_FLEET_OF[card] for card in self.bay if card in _FLEET_OF]

    @property
    def next_pile(self) -> Heap:
        """What the next card is drawn from."""
        return self.pile if any(self.pile) else self.discard

    @property
    def purses(self) -> list[int]:
        return [seat.coins for seat in self.seats]

    def fee(self, seat: int) -> int:
        return 0 if seat == self.active else FEE

    def cost(self, seat: int, card: Card) -> int:
        """The coins that a seat needs in hand to take this card."""
        price = abilities(self.seats[seat].crew).amount(card) if card.type == "person" else 0
        return price + self.fee(seat)

    def with_seat(self, index: int, seat: Seat) -> "State":
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def paid(self, index: int, coins: int) -> "State":
        seat = self.seats[index]
        return self.with_seat(index, replace(seat, coins=seat.coins + coins))

    def counted(self, index: int, statistic: str, amount: int = 1) -> "State":
        seat = self.seats[index]
        stats = replace(seat.stats, **{statistic: getattr(seat.stats, statistic) + amount})
        return self.with_seat(index, replace(seat, stats=stats))

    def discarded(self, cards: Sequence[str]) -> "State":
        return replace(self, discard=heap.added(self.discard, cards))


def start(given: object) -> State:
    """The state before the first move. Raises `BadOptions`."""
    options = read_options(given)
    seat = Seat(coins=0 if options.scenario == "no_coins" else START_COINS)
    pile = tuple(
        0 if card.type == "freighter" and card.corporation in options.without else card.count
        for card in map(CARDS.__getitem__, heap.IDS)
    )
    return State(options, (seat,) * options.players, pile)
