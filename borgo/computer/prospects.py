"""What a region can be expected to bring its holder, given the tiles that are left."""

from typing import NamedTuple

from borgo.computer.gaps import closers
from borgo.computer.odds import Odds
from borgo.computer.weights import Weights
from borgo.rules.faces import NO_BORDER
from borgo.rules.landscape import Landscape
from borgo.rules.pile import fillers
from borgo.rules.regions import Region, leaders
from borgo.rules.scoring import FIELD_RATE, RATES, VILLA_CELLS


class Prospect(NamedTuple):
    worth: float  # in points
    risk: float  # the part of it that rivals who sneak in will take
    finishes: float  # the chance that it does
    home: float  # the share of the remaining game that its figures will be back in hand
    reach: float  # the share of the pile with which a seat could set a figure on it


class Field(NamedTuple):
    room: float  # how open it is to grow, and to rivals: from 0 to 1
    reach: float


class Prospects:
    """Estimates for one decision. Most regions are the same after every move, and are kept."""

    def __init__(self, odds: Odds, weights: Weights) -> None:
        self.odds = odds
        self.weights = weights
        self.time = odds.left / (odds.left + weights.horizon)  # 0 at the end of the game
        self._known: dict[tuple[object, ...], Prospect] = {}
        self._fields: dict[tuple[object, ...], Field] = {}

    def of(self, land: Landscape, region: Region) -> Prospect:
        """For a borgo, road or villa. One that nobody holds is judged for the next seat."""
        key = (region, *map(land.gaps.get, region.gaps))
        prospect = self._known.get(key)
        if prospect is None:
            seats = leaders(region.figures) or [self.odds.next_seat]
            seat = max(seats, key=self.odds.draws.__getitem__)
            estimate = self._villa if region.type == "villa" else self._borgo_or_road
            prospect = self._known[key] = estimate(land, region, seat)
        return prospect

    def crop(self, borgo: Region, prospect: Prospect) -> float:
        """What an open borgo will bring a field that touches it."""
        weights = self.weights
        share = weights.held_harvest if borgo.figures else weights.free_harvest
        return FIELD_RATE * share * prospect.finishes

    def field(self, land: Landscape, field: Region) -> Field:
        borders = tuple(map(land.gaps.__getitem__, field.gaps))
        known = self._fields.get(borders)
        if known is None:
            odds, ways, entries = self.odds, 0.0, 0
            for border in borders:
                ways += odds.wait(odds.next_seat, fillers(border)).chance
                entries |= fillers(border)
            room = ways / (ways + self.weights.field_room)
            known = self._fields[borders] = Field(room, odds.share(entries))
        return known

    def farm(self, land: Landscape, field: Region, harvest: float) -> tuple[float, float]:
        """A held field's worth and risk. An open one gains borgos, but rivals get in as well."""
        weights, room = self.weights, self.field(land, field).room
        worth = harvest + room * self.time * (weights.field_growth + weights.field_spread * harvest)
        time = self.odds.left / (self.odds.left + weights.field_horizon)
        return worth, worth * room * time * weights.field_exposure / _margin(field)

    def _borgo_or_road(self, land: Landscape, region: Region, seat: int) -> Prospect:
        weights, odds = self.weights, self.odds
        is_borgo = region.type == "borgo"
        detour = weights.borgo_detour if is_borgo else weights.road_detour
        finishes, soon, ways, entries = 1.0, 1.0, 0.0, 0
        for cell in region.gaps:
            border = land.gaps[cell]
            fit = odds.wait(seat, fillers(border))
            close = odds.wait(seat, closers(border, region.type))
            # A tile that fits but does not close the gap moves it on, to be closed later.
            finishes *= close.chance + (1 - close.chance) * fit.chance * detour * self.time
            soon *= close.early + (1 - close.early) * fit.early * detour * self.time
            ways += fit.chance
            entries |= fillers(border)

        gaps, draws = len(region.gaps), odds.draws[seat]
        if gaps > 1:
            finishes *= draws / (draws + weights.gap_moves * (gaps - 1))
            finishes /= 1 + weights.gap_doubt * (gaps - 1)
            soon *= draws / (draws + weights.gap_delay * (gaps - 1))
        size = region.size + region.towers
        open_rate, finished_rate = RATES[region.type, region.special]
        growth = (weights.borgo_growth if is_borgo else weights.road_growth) * ways
        growth /= 1 + weights.growth_limit * ways
        worth = (size + growth) * (open_rate + finishes * (finished_rate - open_rate))
        exposure = weights.borgo_exposure if is_borgo else weights.road_exposure
        # Only a region that is worth the trouble draws rivals.
        exposure *= ways * self.time * worth / (worth + weights.lure) / _margin(region)
        risk = worth * exposure / (1 + exposure)
        return Prospect(worth, risk, finishes, soon, odds.share(entries))

    def _villa(self, land: Landscape, villa: Region, seat: int) -> Prospect:
        weights, draws = self.weights, self.odds.draws[seat]
        filled, finishes, gaps = 0.0, 1.0, len(villa.gaps)
        for cell in villa.gaps:
            chance = self.odds.wait(seat, fillers(land.gaps.get(cell, NO_BORDER))).chance
            filled += chance
            finishes *= chance
        pace = draws / (draws + weights.villa_moves * gaps)
        worth = VILLA_CELLS - gaps + filled * pace * weights.villa_fills
        home = finishes * draws / (draws + weights.villa_delay * gaps)
        return Prospect(worth, 0, finishes, home, 0)


def _margin(region: Region) -> int:
    """How many figures a rival must bring in to draw level."""
    if len(region.figures) < 2:
        return 1
    seats = [seat for _, seat in region.figures]
    counts = [*sorted((seats.count(seat) for seat in set(seats)), reverse=True), 0]
    return max(1, counts[0] - counts[1])
