"""The strong computer rates each move by the lead that it can expect at the end of the game.

Its skills are not special cases. It counts the pile for each gap (`prospects`), so a rival's
region that no tile can finish loses its worth: that is blocking. It reckons with regions that one
tile would join (`_mergers`): that is sneaking in. Figures in hand have a price (`_hand`), which a
farmer has to earn.
"""

from borgo.computer.gaps import meetings
from borgo.computer.odds import Odds
from borgo.computer.prospects import Prospects
from borgo.computer.search import stakes
from borgo.computer.weights import TUNED, Weights
from borgo.rules.grid import Cell
from borgo.rules.landscape import Landscape
from borgo.rules.pile import Pile, fillers
from borgo.rules.regions import Region, leaders
from borgo.rules.state import State


class Judge:
    """Rates the states after the mover's moves, in points."""

    def __init__(self, state: State, weights: Weights = TUNED) -> None:
        self.weights = weights
        self.mover = state.seat
        self.stakes = stakes(state)
        self.odds = Odds(state.pile, state.seat, state.options.players, weights.patience)
        self.prospects = Prospects(self.odds, weights)

    def __call__(self, after: State) -> float:
        land = after.land
        points = [float(sum(running)) for running in after.running]
        figures = [float(free) for free in after.free]
        worths: dict[int, float] = {}  # of the regions that hold figures
        loose = 0.0  # what lies open for the taking
        for key, region in land.regions.items():
            if region.figures:
                if region.type == "field":
                    worth = self.prospects.field(land, region)
                else:
                    worth, _, home, _ = self.prospects.of(land, region)
                    for _, seat in region.figures:
                        figures[seat] += home * self.weights.homecoming
                worths[key] = worth
                for seat in leaders(region.figures):
                    points[seat] += worth
            elif region.gaps and region.type in ("borgo", "road"):
                worth, _, _, reach = self.prospects.of(land, region)
                loose += reach * max(0.0, worth - self.weights.loose_floor)

        for seat, free in enumerate(after.free):
            points[seat] += self._hand(seat, free, figures[seat])
            if free and self.odds.draws[seat]:
                first = seat == self.odds.next_seat
                points[seat] += loose * (self.weights.loose_next if first else self.weights.loose)
        lead = sum(stake * own for stake, own in zip(self.stakes, points, strict=True))
        return lead + self._mergers(land, worths)

    def _hand(self, seat: int, free: int, figures: float) -> float:
        """What a seat will earn with these figures. Each further one adds less."""
        weights, moves = self.weights, self.odds.draws[seat]
        plenty = weights.hand_plenty + weights.hand_plenty_per_move * moves
        worth = weights.hand_per_move * moves * figures / (figures + plenty)
        return worth + (weights.last_figure * moves / (moves + 2) if free else 0)

    def _mergers(self, land: Landscape, worths: dict[int, float]) -> float:
        """What the mover can expect from regions that one more tile would join."""
        cells: set[Cell] = set()
        for key in worths:
            if land.regions[key].type != "villa":
                cells |= land.regions[key].gaps
        ways: dict[tuple[int, int], list[Pile]] = {}  # the tiles that join, and those that fit
        for cell in cells:
            for a, b, joiners in meetings(land, cell):
                if a in worths or b in worths:
                    tiles = ways.setdefault((a, b), [0, 0])
                    tiles[0] |= joiners
                    tiles[1] |= fillers(land.gaps[cell])
        return sum(
            self._merger(land, land.regions[a], land.regions[b], joiners, fitters)
            for (a, b), (joiners, fitters) in ways.items()
            if joiners & self.odds.pile
        )

    def _merger(self, land: Landscape, a: Region, b: Region, joiners: Pile, fitters: Pile) -> float:
        weights = self.weights
        if a.type == "field":
            at_a, at_b = land.borgos_at(a), land.borgos_at(b)
            worth_a, worth_b, both = (
                self.prospects.harvest(land, borgos) for borgos in (at_a, at_b, at_a | at_b)
            )
            zeal = weights.field_merger if a.figures and b.figures else weights.field_annex
        else:
            worth_a, worth_b = (self.prospects.of(land, region).worth for region in (a, b))
            both = worth_a + worth_b
            zeal = weights.merger if a.figures and b.figures else weights.annex

        gains = [0.0] * len(self.stakes)
        for figures, worth in (
            (a.figures + b.figures, both),
            (a.figures, -worth_a),
            (b.figures, -worth_b),
        ):
            for seat in leaders(figures):
                gains[seat] += worth
        keenest = max(range(len(gains)), key=gains.__getitem__)
        if gains[keenest] < 1e-9:
            return 0.0
        # The other side races to fill the gap with a tile that keeps the two apart.
        joining, parting = self.odds.count(joiners), self.odds.count(fitters & ~joiners)
        chance = self.odds.wait(keenest, joiners).chance * zeal
        chance *= joining / (joining + weights.defence * parting)
        return chance * sum(stake * gain for stake, gain in zip(self.stakes, gains, strict=True))
