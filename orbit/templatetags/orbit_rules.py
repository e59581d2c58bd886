"""The rule page's tables and figures, drawn from the card data and the rules' numbers."""

from collections.abc import Iterable
from itertools import groupby
from types import ModuleType
from typing import Any, Final

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from orbit.names import MISSIONS, ROLES
from orbit.rules import numbers
from orbit.rules.cards import CARDS, CORPORATIONS, Card

register = template.Library()

_VOLUNTEER: Final = _("Is given up for missions.")
_EFFECTS: Final = {
    "guard": _("1 laser."),
    "mercenary": _("2 lasers."),
    "trader": _("1 coin more from each freighter of her corporation."),
    "boss": _("1 card more in your own turn, from the moment you hire him."),
    "broker": _("Persons cost you 1 coin less, but never less than nothing."),
    "dockmaster": _(
        "2 coins when your time to take begins with 5 or more cards in the bay, in any turn."
    ),
    "scavenger": _(
        "1 coin at every jam, and 1 when a follow round reaches you with the bay empty."
    ),
    "pilot": _VOLUNTEER,
    "colonist": _VOLUNTEER,
    "scientist": _VOLUNTEER,
    "android": _("Stands in for a pilot, a colonist or a scientist."),
}


@register.simple_tag
def orbit_sprite(sheet: str, name: str) -> SafeString:
    """A picture from one of the table's sprites."""
    css, size = ("o-sign", 24) if sheet == "signs" else ("o-art", 100)
    return format_html(
        '<svg class="{0}" viewBox="0 0 {1} {1}" aria-hidden="true"><use href="{2}#{3}"/></svg>',
        css,
        size,
        static(f"orbit/art/{sheet}.svg"),
        name,
    )


@register.simple_tag
def orbit_picture(card_id: str) -> dict[str, str]:
    """Where the picture of a freighter, a person or a mission is, and its colours."""
    card = CARDS[card_id]
    return {
        "sheet": "persons" if card.role else "scenes",
        "name": card.role or card.corporation or card.id,
        "theme": card.corporation or card.role or card.type,
    }


@register.simple_tag
def orbit_numbers() -> ModuleType:
    return numbers


@register.simple_tag
def orbit_facts() -> dict[str, Any]:
    kinds = ("freighter", "person", "mission", "levy")
    return {
        "total": _copies(CARDS.values()),
        "copies": {kind: _copies(_cards(type=kind)) for kind in kinds},
        "freighter": CARDS["aqua-c2-d2"],
        "person": CARDS["guard-1"],
        "corporations": [_corporation(name) for name in CORPORATIONS],
        "roles": [_role(role) for role in ROLES],
        "missions": [_mission(card) for card in _cards(type="mission")],
        "takes": [
            {"corporations": _span(counts), "cards": cards}
            for cards, counts in groupby(range(len(numbers.TAKES)), numbers.TAKES.__getitem__)
        ],
        "bonuses": [
            {"rank": rank, "points": points, "seats": rank + 1}
            for rank, points in numbers.RANK_BONUS.items()
        ],
    }


def _cards(**facts: str) -> list[Card]:
    return [
        card
        for card in CARDS.values()
        if all(getattr(card, name) == value for name, value in facts.items())
    ]


def _copies(cards: Iterable[Card]) -> int:
    return sum(card.count for card in cards)


def _span(values: Iterable[int]) -> str:
    ordered = sorted(set(values))
    return str(ordered[0]) if len(ordered) == 1 else f"{ordered[0]}\N{EN DASH}{ordered[-1]}"


def _corporation(name: str) -> dict[str, Any]:
    cards = _cards(type="freighter", corporation=name)
    return {
        "id": name,
        "copies": _copies(cards),
        "coins": _span(card.coins for card in cards),
        "defence": _span(card.defence for card in cards if card.defence is not None),
        "unstoppable": _copies(card for card in cards if card.defence is None),
    }


def _role(role: str) -> dict[str, Any]:
    cards = _cards(role=role)
    name, effect = ROLES[role], _EFFECTS[role]
    grades = sorted({(card.price, card.vp) for card in cards})
    return {"id": role, "name": name, "effect": effect, "copies": _copies(cards), "grades": grades}


def _mission(card: Card) -> dict[str, Any]:
    needs = [ROLES[role] for role in card.needs]
    return {"card": card, "name": MISSIONS[card.id], "needs": needs}
