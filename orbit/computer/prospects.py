"""What the missions promise a crew, in coins."""

from typing import Final

from orbit.computer.position import Position
from orbit.rules.cards import CARDS, without_one
from orbit.rules.crew import abilities
from orbit.rules.missions import outlook, payments

FADING_FROM: Final = 0.35  # with less of the game left, half-done missions count less
NEEDED_MISSION_VP: Final = 2  # what the first mission is worth on top where the end needs one


def given_up(volunteers: tuple[str, ...], give: tuple[str, ...]) -> tuple[str, ...]:
    for person in give:
        volunteers = without_one(volunteers, person)
    return volunteers


class Prospects:
    def __init__(self, position: Position, seat: int, vp_coins: float, game_left: float) -> None:
        self._position = position
        self._vp_coins = vp_coins
        self._time = min(1.0, game_left / FADING_FROM)
        self._rivals = [
            abilities(estate.crew).volunteers
            for index, estate in enumerate(position.estates)
            if index != seat
        ]
        needed = position.need_mission and not position.estates[seat].has_mission
        self.needed_bonus = NEEDED_MISSION_VP * vp_coins if needed else 0.0
        self._known: dict[tuple[tuple[str, ...], tuple[str, ...]], float] = {}

    def gain(self, mission: str) -> float:
        """Each person given up has one vp."""
        card = CARDS[mission]
        return (card.vp - len(card.needs)) * self._vp_coins + card.coins + self.needed_bonus

    def worth(self, volunteers: tuple[str, ...], missions: tuple[str, ...]) -> float:
        """Always less than doing a mission that is ready would bring, so none is put off."""
        if not volunteers:
            return 0.0
        key = (volunteers, missions)
        if key not in self._known:
            ready = [
                self.gain(mission)
                + self.worth(given_up(volunteers, ways[0]), without_one(missions, mission))
                for mission in missions
                if (ways := payments(volunteers, mission))
            ]
            self._known[key] = (
                self._position.weights.ready * max(ready) if ready else self._half_done(*key)
            )
        return self._known[key]

    def _half_done(self, volunteers: tuple[str, ...], missions: tuple[str, ...]) -> float:
        weights = self._position.weights
        promises = [self._promise(volunteers, mission) for mission in missions]
        promises += [
            weights.unrevealed * self._promise(volunteers, mission)
            for mission in self._position.unrevealed_missions
        ]
        best = max(promises, default=0.0)
        others = weights.other_missions * (sum(promises) - best)
        return self._time * (best + others + weights.volunteer * len(volunteers))

    def _promise(self, volunteers: tuple[str, ...], mission: str) -> float:
        weights = self._position.weights
        missing = outlook(volunteers, mission)[0]
        shares = (
            (weights.ready, weights.one_of_two_short, 0.0)
            if len(CARDS[mission].needs) == 2
            else (weights.ready, weights.one_of_three_short, weights.two_of_three_short, 0.0)
        )
        if not shares[missing]:
            return 0.0
        contested = any(outlook(rival, mission)[0] < missing for rival in self._rivals)
        return shares[missing] * self.gain(mission) * (weights.contested if contested else 1.0)
