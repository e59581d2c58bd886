"""Finds the records in a file, however it was saved, and in a stream of lines."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from io import BufferedReader, BytesIO, TextIOWrapper
from typing import NoReturn

from lobby.records.errors import BadRecord

# A file's first character is ASCII, so its zero bytes tell the wide encodings from stray bytes.
_WIDE_ENCODINGS = {
    "utf-32": rb"\xff\xfe\0\0|\0\0\xfe\xff",
    "utf-16": rb"\xff\xfe.\0|\xfe\xff\0.",
    "utf-16-le": rb"[{\s]\0[^\0]\0",
    "utf-16-be": rb"\0[{\s]\0[^\0]",
}
# Joined files have byte order marks in the middle; text from a web page has no-break spaces.
_BLANKS = str.maketrans({"\ufeff": None, "\x1a": None, "\u200b": None, "\xa0": " "})


@dataclass(frozen=True)
class Passage:
    """The text of what should be one record."""

    line: int
    text: str

    def value(self) -> object:
        try:
            return json.loads(self.text, parse_constant=_refuse_constant)
        except json.JSONDecodeError as error:
            raise BadRecord(self._cause(error)) from None
        except RecursionError:
            raise BadRecord("the JSON is nested too deeply") from None
        except ValueError:
            raise BadRecord("a number has too many digits") from None

    def is_json(self) -> bool:
        try:
            self.value()
        except BadRecord:
            return False
        return True

    def _cause(self, error: json.JSONDecodeError) -> str:
        if self.text.strip() == "{":
            return "not JSON: the record is cut off (on standard input, it must be one line)"
        if error.pos >= len(self.text.rstrip()):
            return "not JSON: the record is cut off"
        found = self.text[error.pos :].partition("\n")[0][:20]
        place = f"line {self.line + error.lineno - 1}, column {error.colno}"
        return f"not JSON: {error.msg.removesuffix(' at')} at {place} ({found!r})"


def _refuse_constant(name: str) -> NoReturn:
    raise BadRecord(f"not JSON: {name} is no number")


def by_line(stream: BufferedReader) -> Iterator[Passage]:
    """Each line as soon as it is there. It never waits for the next, so programs can converse."""
    for number, line in enumerate(_lines(stream), start=1):
        if line.strip():
            yield Passage(number, line)


def in_file(data: bytes) -> Iterator[Passage]:
    """One record or many, each on one line or indented over several."""
    lines = list(_lines(BufferedReader(BytesIO(data))))
    whole = Passage(1, "".join(lines))
    return iter([whole]) if whole.is_json() else _passages(lines)


def _lines(stream: BufferedReader) -> Iterator[str]:
    head = stream.peek(4)
    wide = (name for name, look in _WIDE_ENCODINGS.items() if re.match(look, head, re.DOTALL))
    # All that the referee reads is ASCII, so a name in a legacy encoding does no harm.
    with TextIOWrapper(stream, next(wide, "utf-8"), errors="replace") as text:
        for line in text:
            yield line.translate(_BLANKS)


def _passages(lines: Iterable[str]) -> Iterator[Passage]:
    """Keeps a broken record together, so that it gets one error and spoils no other."""
    start, gathered = 0, list[str]()
    for number, line in enumerate(lines, start=1):
        if gathered and _continues(gathered[0], line):
            gathered.append(line)
        elif line.strip():
            if gathered:
                yield Passage(start, "".join(gathered))
            passage = Passage(number, line)
            is_open = line.lstrip().startswith(("{", "[")) and not passage.is_json()
            start, gathered = number, [line] if is_open else []
            if not is_open:
                yield passage
    if gathered:
        yield Passage(start, "".join(gathered))


def _continues(first: str, line: str) -> bool:
    return line.lstrip()[:1] in ("", '"', "}", "]", ",") or _indent(line) > _indent(first)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
