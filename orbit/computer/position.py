"""What the computers read from a state: each seat's holding, and the facts that all seats share."""

from typing import Final, NamedTuple

from orbit.computer.weights import Weights
from orbit.rules import State, heap
from orbit.rules.cards import CARDS
from orbit.rules.forecast import is_closing

_MISSIONS: Final = [card.id for card in CARDS.values() if card.type == "mission"]
_LEVIES: Final = [heap.SLOTS[card.id] for card in CARDS.values() if card.type == "levy"]


class Estate(NamedTuple):
    """A seat, without its statistics."""

    coins: int
    vp: int
    crew: tuple[str, ...]
    has_mission: bool


class Position(NamedTuple):
    """All that the worth of a card depends on. It seldom changes within a turn, so it is a key."""

    weights: Weights
    estates: tuple[Estate, ...]
    active: int
    last_round: bool  # or it begins when this turn ends
    need_mission: bool
    open_missions: tuple[str, ...]
    unrevealed_missions: tuple[str, ...]
    levy_chance: float  # before the coins can be spent; in tenths


def position_of(state: State, weights: Weights) -> Position:
    pile = state.next_pile
    levy_share = sum(pile[slot] for slot in _LEVIES) / sum(pile)
    return Position(
        weights=weights,
        estates=tuple(
            Estate(seat.coins, seat.vp, seat.crew, bool(seat.missions)) for seat in state.seats
        ),
        active=state.active,
        last_round=is_closing(state),
        need_mission=state.options.need_mission,
        open_missions=state.missions,
        unrevealed_missions=tuple(card for card in _MISSIONS if heap.holds(pile, card)),
        levy_chance=round(min(1.0, levy_share * weights.levy), 1),
    )
