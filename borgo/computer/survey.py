"""One landscape's regions, sorted and estimated once for all that the strong computer asks."""

from borgo.computer.prospects import Prospect, Prospects
from borgo.rules.landscape import Landscape
from borgo.rules.regions import Region
from borgo.rules.scoring import FIELD_RATE


class Survey:
    """Everything is kept by region id."""

    def __init__(self, land: Landscape, prospects: Prospects) -> None:
        self.land = land
        self.held: dict[int, Region] = {}
        self.open: dict[int, Prospect] = {}  # borgos, roads and held villas
        self.fallow: list[int] = []  # fields beside a borgo that can still get a farmer
        self._crops: dict[int, float] = {}
        self._fields: dict[int, tuple[set[int], float]] = {}  # their borgos, and those crops
        for key, region in land.regions.items():
            kind = region.type
            if region.figures:
                self.held[key] = region
            if not region.gaps:
                if kind == "borgo":
                    self._crops[key] = FIELD_RATE
            elif kind == "field":
                if region.borgos and not region.figures:
                    self.fallow.append(key)
            elif kind != "villa" or region.figures:
                prospect = self.open[key] = prospects.of(land, region)
                if kind == "borgo":
                    self._crops[key] = prospects.crop(region, prospect)

    def harvest(self, field: int) -> float:
        """What the borgos that it touches now will bring a field."""
        return self._field(field)[1]

    def joint_harvest(self, a: int, b: int) -> float:
        (at_a, harvest_a), (at_b, harvest_b) = self._field(a), self._field(b)
        if at_a.isdisjoint(at_b):
            return harvest_a + harvest_b
        return sum(map(self._crops.__getitem__, at_a | at_b))

    def _field(self, key: int) -> tuple[set[int], float]:
        known = self._fields.get(key)
        if known is None:
            borgos = self.land.borgos_at(self.land.regions[key])
            known = self._fields[key] = borgos, sum(map(self._crops.__getitem__, borgos), 0.0)
        return known
