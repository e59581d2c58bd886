"""What the persons in a crew add up to."""

from collections.abc import Mapping
from functools import lru_cache

import msgspec

from orbit.rules.cards import CARDS, CORPORATIONS, MISSION_ROLES, Card


class Abilities(msgspec.Struct, frozen=True):
    vp: int
    lasers: int
    bosses: int
    brokers: int
    dockmasters: int
    scavengers: int
    traders: Mapping[str, int]  # by corporation
    volunteers: tuple[str, ...]  # the persons that a mission may ask for

    def amount(self, card: Card) -> int:
        """The coins that a freighter brings this crew, or that a person costs it."""
        if card.type == "freighter":
            return card.coins + self.traders[card.corporation]
        return card.price - self.brokers if card.price > self.brokers else 0


@lru_cache(maxsize=4096)
def abilities(crew: tuple[str, ...]) -> Abilities:
    persons = [CARDS[card] for card in crew]
    roles = [person.role for person in persons]
    trades = [person.corporation for person in persons]
    return Abilities(
        vp=sum(person.vp for person in persons),
        lasers=sum(person.lasers for person in persons),
        bosses=roles.count("boss"),
        brokers=roles.count("broker"),
        dockmasters=roles.count("dockmaster"),
        scavengers=roles.count("scavenger"),
        traders={corporation: trades.count(corporation) for corporation in CORPORATIONS},
        volunteers=tuple(person.id for person in persons if person.role in MISSION_ROLES),
    )
