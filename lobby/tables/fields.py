"""JSON in text columns. The database never looks inside, and msgspec reads it fastest."""

from typing import TYPE_CHECKING, Any

import msgspec
from django.db import models

from lobby.tables.seats import Seat

if TYPE_CHECKING:
    TextColumn = models.Field[Any, Any]
else:
    TextColumn = models.Field


class JsonText(TextColumn):
    empty_strings_allowed = False
    decoder: msgspec.json.Decoder[Any] = msgspec.json.Decoder()

    def get_internal_type(self) -> str:
        return "TextField"

    def from_db_value(self, value: str | None, *_: object) -> Any:
        return self.to_python(value)

    def to_python(self, value: Any) -> Any:
        return self.decoder.decode(value) if isinstance(value, str) else value

    def get_prep_value(self, value: Any) -> str | None:
        return None if value is None else msgspec.json.encode(value).decode()

    def value_to_string(self, obj: models.Model) -> str:
        return msgspec.json.encode(self.value_from_object(obj)).decode()


class SeatsText(JsonText):
    decoder = msgspec.json.Decoder(list[Seat])
