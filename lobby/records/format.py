"""The record format, as docs/records.md gives it."""

from dataclasses import dataclass
from typing import Any, TypeVar

import msgspec

from lobby.contract import Game, Json, games
from lobby.records.errors import BadRecord

FORMAT = 1

Shape = TypeVar("Shape")


@dataclass(frozen=True)
class Record:
    format: int
    game: str
    options: Json
    draws: list[str]
    moves: list[Any]  # only the game knows their shape
    deal: Any = None  # only `verify` reads it

    @property
    def rules(self) -> Game[Any]:
        return games()[self.game]


def parse(value: object) -> Record:
    """A record from its JSON. Raises `BadRecord`."""
    if isinstance(value, list):
        raise BadRecord("a record is an object, not a list: put several records one on a line")
    record = shaped(value, Record, "record")
    if record.format != FORMAT:
        raise BadRecord(f"format must be {FORMAT}, not {record.format}")
    if record.game not in games():
        raise BadRecord(f"game must be one of {', '.join(games())}, not {record.game!r}")
    return record


def shaped(value: object, shape: type[Shape], name: str) -> Shape:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        raise BadRecord(f"{name}: {error}".replace("`$.", "`")) from None
    except UnicodeError:
        raise BadRecord(f"{name}: a field's name is not valid Unicode") from None
