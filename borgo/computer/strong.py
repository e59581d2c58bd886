"""The strong computer rates each move by the lead that it can expect at the end of the game.

Its skills are not special cases. It counts the pile for each gap (`prospects`), so a rival's
region that no tile can finish loses its worth: that is blocking. It reckons with regions that one
tile would join (`mergers`): that is sneaking in. Figures in hand have a price (`_hand`), which a
farmer has to earn.
"""

from borgo.computer.mergers import Mergers
from borgo.computer.odds import Odds
from borgo.computer.prospects import Prospects
from borgo.computer.search import stakes
from borgo.computer.survey import Survey
from borgo.computer.weights import TUNED, Weights
from borgo.rules.regions import leaders
from borgo.rules.state import State


class Judge:
    """Rates the states after the mover's moves, in points."""

    def __init__(self, state: State, weights: Weights = TUNED) -> None:
        self.weights = weights
        self.stakes = stakes(state)
        self.odds = Odds(state.pile, state.seat, state.options.players, weights)
        self.prospects = Prospects(self.odds, weights)
        self.mergers = Mergers(state.land, self.stakes, self.odds, weights)

    def __call__(self, after: State) -> float:
        weights, land = self.weights, after.land
        survey = Survey(land, self.prospects)
        points = [float(sum(running)) for running in after.running]
        figures = [float(free) for free in after.free]
        for key, region in survey.held.items():
            if region.type == "field":
                worth, risk = self.prospects.farm(land, region, survey.harvest(key))
            else:
                worth, risk, _, home, _ = survey.open[key]
                for _, seat in region.figures:
                    figures[seat] += home * weights.homecoming
            for seat in leaders(region.figures):
                rivals_can = sum(after.free) > after.free[seat]
                points[seat] += worth - risk * (1 if rivals_can else weights.empty_handed)

        loose = self._loose(survey, after.options.farmers)
        for seat, free in enumerate(after.free):
            points[seat] += self._hand(seat, free, figures[seat])
            if free and self.odds.draws[seat]:
                first = seat == self.odds.next_seat
                points[seat] += loose * (weights.loose_next if first else weights.loose)
        lead = sum(stake * own for stake, own in zip(self.stakes, points, strict=True))
        return lead + self.mergers.expected(survey)

    def _loose(self, survey: Survey, farmers: bool) -> float:
        """What lies open for the taking, beyond what a figure costs."""
        weights, land, time = self.weights, survey.land, self.prospects.time
        loose = 0.0
        for key, prospect in survey.open.items():
            if prospect.worth > weights.loose_floor and key not in survey.held:
                loose += prospect.reach * (prospect.worth - weights.loose_floor)
        floor = weights.loose_floor + weights.fallow_floor * time
        for key in survey.fallow if farmers else ():
            if (harvest := survey.harvest(key)) > floor:
                reach = self.prospects.field(land, land.regions[key]).reach
                loose += weights.fallow * reach * (harvest - floor)
        return loose

    def _hand(self, seat: int, free: int, figures: float) -> float:
        """What a seat will earn with these figures. Each further one adds less."""
        weights, moves = self.weights, self.odds.draws[seat]
        plenty = weights.hand_plenty + weights.hand_plenty_per_move * moves
        worth = weights.hand_per_move * moves * figures / (figures + plenty)
        return worth + (weights.last_figure * moves / (moves + 2) if free else 0)
