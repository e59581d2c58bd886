"""What a seat's holding is worth in coins, and so what each card would add to it."""

from functools import lru_cache
from typing import Final, NamedTuple

from orbit.computer.position import Position
from orbit.computer.prospects import Prospects, given_up
from orbit.rules.cards import CARDS, MISSION_ROLES, Card, without_one
from orbit.rules.crew import abilities
from orbit.rules.income import levy_on
from orbit.rules.missions import payments, vp_of
from orbit.rules.numbers import FEE, GOAL_VP

GLUT_FROM: Final = 7  # coins
VP_A_COIN: Final = 0.2  # how far a coin counts as progress towards the goal
MISSION_STILL_TO_DO: Final = 0.3  # the least of the game that is left while the end needs one
LAST_COIN: Final = 0.2  # a coin that no turn is left to spend in
TIE_BREAK: Final = 0.4  # in vp, for having more coins than the leading rival
PASSIVE_INCOME_A_SEAT: Final = 0.3  # dockmasters and scavengers gain this with each seat past two


class Holding(NamedTuple):
    """A seat's belongings after moves that are only thought of."""

    coins: int
    vp: int
    lasers: int
    volunteers: tuple[str, ...]
    open_missions: tuple[str, ...]
    has_mission: bool
    gained: float = 0.0  # the worth of the abilities among the persons hired in thought


class Judge:
    """Values things for one seat."""

    def __init__(self, position: Position, seat: int) -> None:
        weights, estate = position.weights, position.estates[seat]
        self.position, self.weights = position, weights
        self.crew = abilities(estate.crew)
        self.is_active = seat == position.active
        self.fee = 0 if self.is_active else FEE

        self.game_left = _game_left(position)
        self.vp_coins = weights.vp_late + (weights.vp_early - weights.vp_late) * self.game_left
        self.prospects = Prospects(position, seat, self.vp_coins, self.game_left)

        rivals = [other for index, other in enumerate(position.estates) if index != seat]
        self._leader = max(((rival.vp, rival.coins) for rival in rivals), default=None)
        self._rivals_reply = any(
            index != seat for index in range(position.active + 1, len(position.estates))
        )
        spent = position.last_round and seat <= position.active and weights.goal
        self._coin = LAST_COIN if spent else 1.0
        self._card_values: dict[str, float] = {}

        self.holding = Holding(
            estate.coins,
            estate.vp,
            self.crew.lasers,
            self.crew.volunteers,
            position.open_missions,
            estate.has_mission,
        )
        self._worth_now = self._worth(self.holding)

    def gain(self, holding: Holding) -> float:
        """How much better this holding is than the seat's present one."""
        return self._worth(holding) - self._worth_now

    def cost(self, card: Card) -> int:
        return self.fee + (self.crew.amount(card) if card.type == "person" else 0)

    def card_value(self, card: Card) -> float:
        """What taking just this card would add, with a mission that follows; 0 if it would not."""
        if card.id not in self._card_values:
            value = 0.0
            if self.cost(card) <= self.holding.coins:
                holding = self.taking(self.holding, card)
                value = self.taking_gain(holding, card)
                if self.is_active and card.role in MISSION_ROLES and self.weights.plan_length > 1:
                    value = max([value, *map(self.gain, self.after_missions(holding))])
            self._card_values[card.id] = max(0.0, value)
        return self._card_values[card.id]

    def taking_gain(self, holding: Holding, card: Card) -> float:
        """The gain of a holding that differs from the present one by this card."""
        gain = self.gain(holding)
        if self.weights.budget and card.type == "person":
            return self.weights.budget * gain / max(1, self.cost(card))
        return gain

    def taking(self, holding: Holding, card: Card) -> Holding:
        coins, vp, lasers, volunteers, missions, has_mission, gained = holding
        if card.type == "freighter":
            coins += self.crew.amount(card)
        elif card.role in MISSION_ROLES:
            volunteers = tuple(sorted((*volunteers, card.id)))
        else:
            gained += self.game_left * self._ability(card, lasers)
        coins -= self.cost(card)
        return Holding(
            coins, vp + card.vp, lasers + card.lasers, volunteers, missions, has_mission, gained
        )

    def doing(self, holding: Holding, mission: str, give: tuple[str, ...]) -> Holding:
        card = CARDS[mission]
        return holding._replace(
            coins=holding.coins + card.coins,
            vp=holding.vp + card.vp - vp_of(give),
            volunteers=given_up(holding.volunteers, give),
            open_missions=without_one(holding.open_missions, mission),
            has_mission=True,
            gained=holding.gained + self.prospects.needed_bonus,
        )

    def after_missions(self, holding: Holding) -> list[Holding]:
        return [
            self.doing(holding, mission, ways[0])
            for mission in holding.open_missions
            if (ways := payments(holding.volunteers, mission))
        ]

    def promised(self) -> float:
        """The part of a ready mission's gain that the present holding is credited with already."""
        ready = self.after_missions(self.holding)
        if not ready:
            return 0.0
        done = max(ready, key=self.gain)
        before = self.prospects.worth(self.holding.volunteers, self.holding.open_missions)
        return max(0.0, before - self.prospects.worth(done.volunteers, done.open_missions))

    def ends_game(self, holding: Holding) -> bool:
        return holding.vp >= GOAL_VP and (holding.has_mission or not self.position.need_mission)

    def _worth(self, holding: Holding) -> float:
        coins = holding.coins
        purse = coins - self.position.levy_chance * levy_on(coins)
        if purse > GLUT_FROM:
            purse -= self.weights.glut * (purse - GLUT_FROM)
        worth = self._coin * purse + self.vp_coins * holding.vp + holding.gained
        if self._coin == 1.0 or self.is_active:
            worth += self.prospects.worth(holding.volunteers, holding.open_missions)
        if self.position.last_round or self.ends_game(holding):
            worth += self.weights.goal * self._standing(holding)
        return worth

    def _standing(self, holding: Holding) -> float:
        """From -1, a sure loss, to 1, a sure win, if the game ends with this round."""
        if self._leader is None:
            return 1.0
        vp, coins = self._leader
        margin = holding.vp - vp + TIE_BREAK * ((holding.coins > coins) - (holding.coins < coins))
        if self._rivals_reply:
            margin -= self.weights.reply
            return margin / (abs(margin) + 1.0)
        return margin / (abs(margin) + TIE_BREAK)

    def _ability(self, card: Card, lasers: int) -> float:
        weights = self.weights
        if card.lasers:
            worths = (weights.first_laser, weights.second_laser, weights.further_laser)
            return sum(worths[min(2, lasers + extra)] for extra in range(card.lasers))
        worth: float = getattr(weights, card.role)
        if card.role in ("dockmaster", "scavenger"):
            worth *= 1 + PASSIVE_INCOME_A_SEAT * max(0, len(self.position.estates) - 2)
        return worth


def _game_left(position: Position) -> float:
    """From 1 at the start to 0 at the end."""
    if position.last_round:
        return 0.0
    return min(
        max(
            MISSION_STILL_TO_DO if position.need_mission and not estate.has_mission else 0.0,
            1 - (estate.vp + VP_A_COIN * estate.coins) / GOAL_VP,
        )
        for estate in position.estates
    )


@lru_cache(maxsize=64)
def judge_for(position: Position, seat: int) -> Judge:
    return Judge(position, seat)
