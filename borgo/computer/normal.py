"""The normal computer works out what each region brings. It never counts the pile's kinds."""

from borgo.computer import weights
from borgo.computer.search import Judge, stakes
from borgo.rules.landscape import Landscape
from borgo.rules.regions import Region, leaders
from borgo.rules.scoring import FIELD_RATE, held_regions, points_if_finished, region_sum
from borgo.rules.state import State


def judge(state: State) -> Judge:
    stake = stakes(state)
    moves_left = state.pile.bit_count() / state.options.players
    time = min(1.0, moves_left / weights.NORMAL_LATE)

    def lead(after: State) -> float:
        total = sum(
            share * (sum(points) + free * weights.NORMAL_FIGURE * time)
            for share, points, free in zip(stake, after.running, after.free, strict=True)
        )
        for region in held_regions(after.land):
            worth = _worth(after.land, region, time)
            for seat in leaders(region.figures):
                total += stake[seat] * worth
            if region.type == "field":
                for _, seat in region.figures:
                    total -= stake[seat] * weights.NORMAL_FARMER * time
        return total

    return lead


def _worth(land: Landscape, region: Region, time: float) -> float:
    if region.type == "field":
        borgos = (land.regions[key] for key in land.borgos_at(region))
        return FIELD_RATE * sum(_chance_to_finish(borgo, time) for borgo in borgos)
    now, done = region_sum(land, region).points, points_if_finished(land, region)
    if region.type == "villa":
        return now + (done - now) * weights.NORMAL_VILLA_FILLS * time
    # Each open end takes at least one more tile.
    done_then = done * (1 + len(region.gaps) / (region.size + region.towers) / 2)
    return now + (done_then - now) * _chance_to_finish(region, time)


def _chance_to_finish(region: Region, time: float) -> float:
    each = weights.NORMAL_ROAD_FINISHES if region.type == "road" else weights.NORMAL_BORGO_FINISHES
    chance = 1.0
    for _ in region.gaps:
        chance *= each * time
    return chance
