"""The 120 cards, read from the file that the table in the browser reads too."""

from importlib.resources import files
from typing import Final, Literal

import msgspec


class Card(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One kind of card. Copies with the same id are alike."""

    count: int
    type: Literal["freighter", "person", "mission", "levy"]
    id: str = ""
    corporation: str = ""  # of a freighter or a trader
    coins: int = 0
    defence: int | None = None
    role: str = ""
    price: int = 0
    vp: int = 0
    lasers: int = 0
    needs: tuple[str, ...] = ()
    bonus: str = ""

    def yields_to(self, lasers: int) -> bool:
        """Whether this is a freighter that so many lasers can repel."""
        return self.defence is not None and self.defence <= lasers


class _Box(msgspec.Struct):
    corporations: dict[str, str]
    cards: dict[str, Card]


_BOX = msgspec.json.decode((files("orbit") / "static/orbit/cards.json").read_bytes(), type=_Box)

CORPORATIONS: Final = tuple(_BOX.corporations)
CARDS: Final = {name: msgspec.structs.replace(card, id=name) for name, card in _BOX.cards.items()}

ANDROID: Final = "android"
MISSION_ROLES: Final = ("pilot", "colonist", "scientist", ANDROID)


def without_one(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    """The cards less the first copy of `card`."""
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]
