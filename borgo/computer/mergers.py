"""What the mover can expect from regions that one more tile would join."""

from borgo.computer.gaps import meetings
from borgo.computer.odds import Odds
from borgo.computer.survey import Survey
from borgo.computer.weights import Weights
from borgo.rules.grid import Cell
from borgo.rules.landscape import Landscape
from borgo.rules.pile import Pile, fillers
from borgo.rules.regions import Figure, leaders


class Mergers:
    """For the landscapes that one move can make of `before`."""

    def __init__(
        self, before: Landscape, stakes: list[float], odds: Odds, weights: Weights
    ) -> None:
        self.before = before
        self.stakes = stakes
        self.odds = odds
        self.weights = weights
        self._meetings: dict[Cell, list[tuple[int, int, Pile]]] = {}
        self._known: dict[tuple[object, ...], float] = {}

    def expected(self, survey: Survey) -> float:
        total, regions = 0.0, survey.land.regions
        for (a, b), (joiners, fitters) in self._ways(survey).items():
            if not joiners & self.odds.pile:
                continue
            if regions[a].type == "field":
                worths = survey.harvest(a), survey.harvest(b), survey.joint_harvest(a, b)
            else:
                worth_a, worth_b = survey.open[a].worth, survey.open[b].worth
                worths = worth_a, worth_b, worth_a + worth_b
            key = (
                regions[a].type,
                regions[a].figures,
                regions[b].figures,
                worths,
                joiners,
                fitters,
            )
            value = self._known.get(key)
            if value is None:
                value = self._known[key] = self._merger(*key)
            total += value
        return total

    def _ways(self, survey: Survey) -> dict[tuple[int, int], list[Pile]]:
        """By pair of regions, one of them held: the tiles that join them, and those that fit."""
        land, held = survey.land, survey.held
        region_id, gaps, old_gaps = land.region_id, land.gaps, self.before.gaps
        cells: set[Cell] = set()
        for region in held.values():
            if region.type != "villa":
                cells |= region.gaps
        ways: dict[tuple[int, int], list[Pile]] = {}
        for cell in cells:
            if gaps[cell] != old_gaps.get(cell):
                pairs = meetings(land, cell)
            elif cell in self._meetings:
                pairs = self._meetings[cell]
            else:
                pairs = self._meetings[cell] = meetings(land, cell)
            for area_a, area_b, joiners in pairs:
                a, b = region_id[area_a], region_id[area_b]
                if a != b and (a in held or b in held):
                    tiles = ways.setdefault((a, b) if a < b else (b, a), [0, 0])
                    tiles[0] |= joiners
                    tiles[1] |= fillers(gaps[cell])
        return ways

    def _merger(
        self,
        kind: str,
        in_a: tuple[Figure, ...],
        in_b: tuple[Figure, ...],
        worths: tuple[float, float, float],
        joiners: Pile,
        fitters: Pile,
    ) -> float:
        """`worths` are those of each region, and of both as one."""
        weights = self.weights
        gains = [0.0] * len(self.stakes)
        for figures, worth in ((in_a, -worths[0]), (in_b, -worths[1]), (in_a + in_b, worths[2])):
            for seat in leaders(figures):
                gains[seat] += worth
        keenest = max(range(len(gains)), key=gains.__getitem__)
        if gains[keenest] < 1e-9:
            return 0.0
        contested = in_a and in_b
        if kind == "field":
            zeal = weights.field_merger if contested else weights.field_annex
        else:
            zeal = weights.merger if contested else weights.annex
        # The other side races to fill the gap with a tile that keeps the two apart.
        joining, parting = self.odds.count(joiners), self.odds.count(fitters & ~joiners)
        chance = self.odds.wait(keenest, joiners).chance * zeal
        chance *= joining / (joining + weights.defence * parting)
        return chance * sum(stake * gain for stake, gain in zip(self.stakes, gains, strict=True))
