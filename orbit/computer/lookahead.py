"""Valuing a bay, and the next cards, over everything that the pile holds."""

from typing import Final, NamedTuple

from orbit.computer.judge import Judge
from orbit.computer.rivals import Rivals, follow_round
from orbit.rules import State, heap
from orbit.rules.cards import CARDS, CORPORATIONS, Card
from orbit.rules.income import levy_on
from orbit.rules.missions import payments
from orbit.rules.numbers import DOCKMASTER_BAY, DOCKMASTER_COINS, SCAVENGER_COINS, TAKES

_BITS: Final = {corporation: 1 << index for index, corporation in enumerate(CORPORATIONS)}
_KINDS: Final = [CARDS[card] for card in heap.IDS]
GRAIN: Final = 4  # values are rounded to quarter coins, so that alike cards are tried once


class Arrival(NamedTuple):
    """What a card means to the active seat."""

    docks: bool  # false for missions and levies, whose value comes at once
    corporation: int  # a bit; 0 unless it is a freighter
    repellable: bool
    value: float
    threat: float


class Bay(NamedTuple):
    corporations: int  # bits
    size: int
    # By the number of cards taken: their summed value, and the worst threat among the rest.
    picks: tuple[tuple[float, float], ...]


class Lookahead:
    """Expectimax over the next cards. It values each card on its own, which keeps it quick."""

    def __init__(self, state: State, judge: Judge, rivals: Rivals) -> None:
        self._judge, self._rivals = judge, rivals
        self._takes = [takes + judge.crew.bosses for takes in TAKES]
        self._copies: dict[Arrival, int] = {}
        for card, copies in zip(_KINDS, state.next_pile, strict=True):
            if copies:
                arrival = self.arrival(card)
                self._copies[arrival] = self._copies.get(arrival, 0) + copies

        others = [rival.crew for rival in rivals.judges]
        self.jam = SCAVENGER_COINS * (
            judge.crew.scavengers - rivals.rivalry * sum(crew.scavengers for crew in others)
        )
        self._full_bay = DOCKMASTER_COINS * (
            judge.crew.dockmasters - rivals.rivalry * sum(crew.dockmasters for crew in others)
        )

        self.bay = Bay(0, 0, ((0.0, 0.0),) * (self._takes[-1] + 1))
        for name in state.bay:
            self.bay = joined(self.bay, self.arrival(CARDS[name]))

    def arrival(self, card: Card) -> Arrival:
        judge = self._judge
        if card.type == "levy":
            return Arrival(False, 0, False, self._levy(), 0.0)
        if card.type == "mission":
            ready = judge.weights.unrevealed and payments(judge.crew.volunteers, card.id)
            promised = judge.weights.unrevealed * judge.weights.ready
            surprise = (1 - promised) * judge.prospects.gain(card.id) if ready else 0.0
            return Arrival(False, 0, False, surprise, 0.0)
        return Arrival(
            True,
            _BITS[card.corporation] if card.type == "freighter" else 0,
            card.yields_to(judge.crew.lasers),
            round(GRAIN * judge.card_value(card)) / GRAIN,
            round(GRAIN * self._rivals.threat(card)) / GRAIN,
        )

    def stopping(self, bay: Bay) -> float:
        value, threat = bay.picks[self._takes[bay.corporations.bit_count()]]
        return value + follow_round(threat) + self.income(bay.size)

    def income(self, size: int) -> float:
        return self._full_bay if size >= DOCKMASTER_BAY else 0.0

    def going_on(self, bay: Bay, jam: float) -> float:
        """The expected value of revealing, if a jam is worth `jam`."""
        weights = self._judge.weights
        safe = sum(
            copies
            for card, copies in self._copies.items()
            if card.repellable or not card.corporation & bay.corporations
        )
        hope = weights.hope * safe / sum(self._copies.values())
        return hope + self._revealing(bay, jam, self._copies, weights.cards_ahead)

    def _deciding(self, bay: Bay, jam: float, pile: dict[Arrival, int], ahead: int) -> float:
        stopping = self.stopping(bay)
        if not any(pile.values()):
            return stopping
        return max(stopping, self._revealing(bay, jam, pile, ahead))

    def _revealing(self, bay: Bay, jam: float, pile: dict[Arrival, int], ahead: int) -> float:
        if ahead == 1:
            return self._revealing_last(bay, jam, pile)
        total = 0.0
        unchanged = self._deciding(bay, jam, pile, ahead - 1)
        for card, copies in pile.items():
            if not card.docks:
                value = card.value + unchanged
            elif card.corporation & bay.corporations:
                value = jam
            else:
                rest = pile | {card: copies - 1}
                value = self._deciding(joined(bay, card), jam, rest, ahead - 1)
            total += copies * (max(value, unchanged) if card.repellable else value)
        return total / sum(pile.values())

    def _revealing_last(self, bay: Bay, jam: float, pile: dict[Arrival, int]) -> float:
        """`stopping(joined(bay, card))` for every card, written out: nearly all time goes here."""
        present, unchanged, income = bay.corporations, self.stopping(bay), self.income(bay.size + 1)
        count = present.bit_count()
        ways = []
        for takes in (self._takes[count], self._takes[min(count + 1, len(CORPORATIONS))]):
            (kept, left), (fewer, left_then) = bay.picks[takes], bay.picks[takes - 1]
            kept += income
            ways.append(
                (kept, left, kept + follow_round(left), fewer + income + follow_round(left_then))
            )
        total = 0.0
        for (docks, corporation, repellable, value, threat), copies in pile.items():
            if not docks:
                outcome = value + unchanged
            elif corporation & present:
                outcome = jam
            else:
                kept, left, outcome, swapped = ways[corporation > 0]
                if threat > left:
                    outcome = kept + follow_round(threat)
                if value and swapped + value > outcome:
                    outcome = swapped + value
            total += copies * (unchanged if repellable and unchanged > outcome else outcome)
        return total / sum(pile.values())

    def _levy(self) -> float:
        if not self._judge.weights.levy:
            return 0.0
        theirs = sum(levy_on(rival.holding.coins) for rival in self._rivals.judges)
        return self._rivals.rivalry * theirs - levy_on(self._judge.holding.coins)


def joined(bay: Bay, card: Arrival) -> Bay:
    """The bay with one more card, which is picked wherever that pays."""
    picks = [(value, max(threat, card.threat)) for value, threat in bay.picks]
    if card.value:
        for takes, (value, threat) in enumerate(bay.picks[:-1], start=1):
            kept, left = picks[takes]
            if value + card.value + follow_round(threat) > kept + follow_round(left):
                picks[takes] = (value + card.value, threat)
    return Bay(bay.corporations | card.corporation, bay.size + 1, tuple(picks))
