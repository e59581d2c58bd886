"""What the other seats get out of the active seat's turn, as the active seat counts it."""

from collections.abc import Iterable

from orbit.computer.judge import judge_for
from orbit.computer.position import Position
from orbit.rules.cards import CARDS, Card
from orbit.rules.numbers import FEE


def rivalry(position: Position) -> float:
    """What a coin for one rival costs. With more rivals, each matters less."""
    return position.weights.rivalry / max(1, len(position.estates) - 1)


def follow_round(threat: float) -> float:
    """The worth of a follow round in which the most tempting card has this threat."""
    return FEE - threat if threat else 0.0


class Rivals:
    def __init__(self, position: Position) -> None:
        self.rivalry = rivalry(position)
        seats = range(len(position.estates)) if self.rivalry else ()
        self.judges = [judge_for(position, seat) for seat in seats if seat != position.active]

    def threat(self, card: Card) -> float:
        """What it costs if the rival who wants this card most takes it."""
        return self.rivalry * max([judge.card_value(card) for judge in self.judges], default=0.0)

    def leaving(self, bay: Iterable[str]) -> float:
        """The worth of leaving these cards to the followers."""
        return follow_round(max([self.threat(CARDS[card]) for card in bay], default=0.0))
