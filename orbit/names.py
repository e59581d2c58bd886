"""The names on the cards, for texts that the server writes."""

from typing import Final

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from orbit.rules.cards import CARDS

ROLES: Final = {
    "guard": _("Guard"),
    "mercenary": _("Mercenary"),
    "trader": _("Trader"),
    "boss": _("Boss"),
    "broker": _("Broker"),
    "dockmaster": _("Dockmaster"),
    "scavenger": _("Scavenger"),
    "pilot": _("Pilot"),
    "colonist": _("Colonist"),
    "scientist": _("Scientist"),
    "android": _("Android"),
}
MISSIONS: Final = {
    "mission-convoy": _("Convoy"),
    "mission-probe": _("Probe"),
    "mission-outpost": _("Outpost"),
    "mission-ark": _("Ark"),
    "mission-terraforming": _("Terraforming"),
    "mission-deep-space": _("Deep Space"),
}


def card_name(name: str) -> str:
    """Of a freighter, a person or a mission."""
    card = CARDS[name]
    if card.type == "mission":
        return str(MISSIONS[name])
    if not card.corporation:
        return str(ROLES[card.role])
    is_freighter = card.type == "freighter"
    text = gettext("%(name)s freighter") if is_freighter else gettext("%(name)s trader")
    return text % {"name": card.corporation.capitalize()}
