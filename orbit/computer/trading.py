"""Valuing what to take from the bay, and missions."""

from typing import Final, NamedTuple

from lobby.contract import Move
from orbit.computer.judge import Holding, Judge
from orbit.computer.rivals import Rivals, rivalry
from orbit.rules.cards import CARDS, without_one

BRANCHES: Final = 3  # cards tried as each further step of a plan


class Plan(NamedTuple):
    value: float
    cards: tuple[str, ...] = ()  # to take, in this order
    steps: tuple[str, ...] = ()  # those cards and the missions between them


class Trader:
    """Plans a seat's time to take."""

    def __init__(self, judge: Judge, rivals: Rivals) -> None:
        self._judge, self._rivals = judge, rivals

    def best(self, holding: Holding, bay: tuple[str, ...], takes: int) -> Plan:
        """The best use of a bay, trying every first card."""
        plans = [Plan(self._ending(holding, bay))]
        plans += [
            self._taking(holding, bay, takes, card, 1) for card in self._payable(holding, bay)
        ]
        return max(plans, key=_value)

    def after(self, move: Move, bay: tuple[str, ...], takes: int) -> Plan:
        """The best plan that begins with this legal move. Its steps are those after the move."""
        holding = self._judge.holding
        if move["do"] == "take":
            plan = self._taking(holding, bay, takes, move["card"], 1)
            return Plan(plan.value, plan.cards, plan.steps[1:])
        if move["do"] == "mission":
            holding = self._judge.doing(holding, move["card"], tuple(sorted(move["give"])))
            return self._onward(holding, bay, takes, 0)
        return Plan(self._ending(holding, bay))

    def _taking(
        self, holding: Holding, bay: tuple[str, ...], takes: int, name: str, step: int
    ) -> Plan:
        judge, card = self._judge, CARDS[name]
        holding, bay = judge.taking(holding, card), without_one(bay, name)
        if not judge.is_active:
            fee_to_rival = rivalry(judge.position) * judge.fee
            return Plan(judge.taking_gain(holding, card) - fee_to_rival, (name,))
        if judge.weights.plan_length == 1:
            return Plan(judge.taking_gain(holding, card), (name,))
        rest = self._onward(holding, bay, takes - (card.role != "boss"), step)
        return Plan(rest.value, (name, *rest.cards), (name, *rest.steps))

    def _onward(self, holding: Holding, bay: tuple[str, ...], takes: int, step: int) -> Plan:
        judge = self._judge
        plans = [Plan(self._ending(holding, bay))]
        if done := judge.after_missions(holding):
            best = max(done, key=judge.gain)
            rest = self._onward(best, bay, takes, step)
            mission = set(holding.open_missions).difference(best.open_missions)
            plans.append(Plan(rest.value, rest.cards, (*mission, *rest.steps)))
        if takes and step < judge.weights.plan_length and judge.weights.plan_length > 1:
            cards = self._payable(holding, bay)
            cards.sort(key=lambda card: -judge.gain(judge.taking(holding, CARDS[card])))
            plans += [
                self._taking(holding, bay, takes, card, step + 1) for card in cards[:BRANCHES]
            ]
        return max(plans, key=_value)

    def _ending(self, holding: Holding, bay: tuple[str, ...]) -> float:
        left_behind = self._rivals.leaving(bay) if self._judge.is_active else 0.0
        return self._judge.gain(holding) + left_behind

    def _payable(self, holding: Holding, bay: tuple[str, ...]) -> list[str]:
        cost = self._judge.cost
        return [card for card in dict.fromkeys(bay) if cost(CARDS[card]) <= holding.coins]


def _value(plan: Plan) -> float:
    return plan.value
