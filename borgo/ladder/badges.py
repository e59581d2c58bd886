"""Speedborgo's feats, as the events of a finished game show them."""

from collections.abc import Iterator
from typing import Final

from django.utils.translation import gettext_lazy as _

from borgo.rules.regions import AREAS
from lobby.contract import Event
from lobby.contract.ladder import Badge, Step, Story

BORGO_POINTS: Final = 30
ROAD_TILES: Final = 10
VILLAS: Final = 3
FIELD_BORGOS: Final = 8
AT_ONCE: Final = 3


def _scorings(story: Story) -> Iterator[tuple[Step, Event]]:
    """What the player scored with a figure that they set themself, whoever laid the last tile.

    A region that a stand-in finished is left out. The final scoring is nobody's doing.
    """
    own_areas = {
        laid["tile"] * AREAS + laid["figure"]
        for laid in story.events("laid", "player")
        if laid["figure"] is not None
    }
    for step in story.steps:
        for event in step.events:
            if event["type"] != "scored" or story.seat not in event["seats"]:
                continue
            has_own_figure = any(area in own_areas for area, _seat in event["figures"])
            if has_own_figure and (event["final"] or step.by != "stand_in"):
                yield step, event


def _scored(story: Story, region: str, *, final: bool = False) -> list[Event]:
    """Those of the finished regions of this type, or with `final` of the open ones."""
    events = (event for _step, event in _scorings(story))
    return [event for event in events if event["region"] == region and event["final"] == final]


def _big_borgo(story: Story) -> bool:
    return any(borgo["points"] >= BORGO_POINTS for borgo in _scored(story, "borgo"))


def _long_road(story: Story) -> bool:
    return any(road["count"] >= ROAD_TILES for road in _scored(story, "road"))


def _three_villas(story: Story) -> bool:
    return len(_scored(story, "villa")) >= VILLAS


def _rich_field(story: Story) -> bool:
    return any(field["count"] >= FIELD_BORGOS for field in _scored(story, "field", final=True))


def _takeover(story: Story) -> bool:
    return any(
        borgo["seats"] == [story.seat]
        and any(seat != story.seat for _area, seat in borgo["figures"])
        for borgo in _scored(story, "borgo")
    )


def _three_at_once(story: Story) -> bool:
    steps = [step for step, event in _scorings(story) if step.by == "player" and not event["final"]]
    return any(steps.count(step) >= AT_ONCE for step in steps)


def _duomo(story: Story) -> bool:
    return any(borgo["special"] for borgo in _scored(story, "borgo"))


BADGES: Final = (
    Badge(
        "big_borgo",
        _("Little Florence"),
        _("Score a finished borgo of 30 points or more."),
        _big_borgo,
    ),
    Badge(
        "long_road",
        _("Via Francigena"),
        _("Score a finished road of 10 tiles or more."),
        _long_road,
    ),
    Badge(
        "three_villas",
        _("Landed gentry"),
        _("Score three finished villas in one game."),
        _three_villas,
    ),
    Badge(
        "rich_field",
        _("Golden harvest"),
        _("Score a field with eight finished borgos or more."),
        _rich_field,
    ),
    Badge(
        "takeover",
        _("Cuckoo in the nest"),
        _("Outnumber a rival in a finished borgo, and score it alone."),
        _takeover,
    ),
    Badge(
        "three_at_once",
        _("Keystone"),
        _("Finish three regions of your own with one tile."),
        _three_at_once,
    ),
    Badge(
        "duomo",
        _("Raise the dome"),
        _("Score a finished borgo with a duomo, in Osteria & Duomo."),
        _duomo,
    ),
)
