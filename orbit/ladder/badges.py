"""Speedorbit's feats, as the events of a finished game show them."""

from typing import Final

from django.utils.translation import gettext_lazy as _

from lobby.contract.ladder import Badge, Story
from orbit.rules.cards import CARDS, CORPORATIONS

MISSIONS: Final = 3
REPELLED_IN_A_TURN: Final = 3
TAKEN_IN_A_TURN: Final = 4
FREIGHTER_COINS: Final = 5
VP_BEHIND: Final = 5


def _most_in_a_turn(story: Story, kind: str) -> int:
    """Of the events of this type in the player's own moves."""
    most = count = 0
    for step in story.steps:
        for event in step.events:
            if event["type"] == "turn":
                count = 0
            elif event["type"] == kind and step.by == "player":
                count += 1
                most = max(most, count)
    return most


def _five_corporations(story: Story) -> bool:
    return any(stop["corporations"] == len(CORPORATIONS) for stop in story.events("stop", "player"))


def _three_missions(story: Story) -> bool:
    return len(list(story.events("mission", "player"))) >= MISSIONS


def _sharpshooter(story: Story) -> bool:
    return _most_in_a_turn(story, "repel") >= REPELLED_IN_A_TURN


def _no_jam(story: Story) -> bool:
    return story.is_won and not any(story.events("jam", "player"))


def _big_haul(story: Story) -> bool:
    return _most_in_a_turn(story, "take") >= TAKEN_IN_A_TURN


def _rich_freight(story: Story) -> bool:
    return any(
        CARDS[take["card"]].type == "freighter" and take["amount"] >= FREIGHTER_COINS
        for take in story.events("take", "player")
    )


def _comeback(story: Story) -> bool:
    if not story.is_won:
        return False
    vp = [0] * len(story.ranks)
    for step in story.steps:
        for event in step.events:
            if event["type"] in ("take", "mission"):
                vp[event["seat"]] = event["vp"]
                if max(vp) - vp[story.seat] >= VP_BEHIND:
                    return True
    return False


BADGES: Final = (
    Badge(
        "five_corporations",
        _("Full house"),
        _("Stop with all five corporations in the bay."),
        _five_corporations,
    ),
    Badge("three_missions", _("Pathfinder"), _("Do three missions in one game."), _three_missions),
    Badge(
        "sharpshooter", _("Sharpshooter"), _("Repel three freighters in one turn."), _sharpshooter
    ),
    Badge("no_jam", _("Steady hand"), _("Win a game without a jam in any of your turns."), _no_jam),
    Badge("big_haul", _("Shopping spree"), _("Take four cards in one turn."), _big_haul),
    Badge(
        "rich_freight",
        _("Precious cargo"),
        _("Get 5 coins or more from one freighter."),
        _rich_freight,
    ),
    Badge(
        "comeback", _("Slingshot"), _("Win a game after being 5 victory points behind."), _comeback
    ),
)
