"""Finds the records in a file, however it was saved, and in a stream of lines."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from io import BufferedReader, BytesIO, StringIO, TextIOWrapper
from itertools import chain
from typing import NoReturn

from lobby.records.errors import BadRecord

# In characters. It bounds memory, and is far more than the longest game needs.
LONGEST_RECORD = 4_000_000

# A file's first character is ASCII, so its zero bytes tell the wide encodings from stray bytes.
_WIDE_ENCODINGS = {
    "utf-32": rb"\xff\xfe\0\0|\0\0\xfe\xff",
    "utf-16": rb"\xff\xfe.\0|\xfe\xff\0.",
    "utf-16-le": rb"[{\s]\0[^\0]\0",
    "utf-16-be": rb"\0[{\s]\0[^\0]",
}
# Joined files have byte order marks in the middle; text from a web page has no-break spaces.
_BLANKS = str.maketrans({"\ufeff": None, "\x1a": None, "\u200b": None, "\xa0": " "})
# Markdown's, around JSON. The closing one may be missing.
_FENCE = re.compile(r"(?<![`~])(`{3,9}|~{3,9}) ?[\w-]{0,20}(\s*[{\[].*?)(?:\1|\Z)", re.DOTALL)


@dataclass(frozen=True)
class Passage:
    """The text of what should be one record. Of one that is too long, it is only the beginning."""

    line: int
    text: str

    def value(self) -> object:
        if len(self.text) > LONGEST_RECORD:
            raise BadRecord(f"the record is longer than {LONGEST_RECORD:,} characters")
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
        if not _is_blank(line):
            yield Passage(number, line)


def in_file(data: bytes) -> Iterator[Passage]:
    return in_stream(BufferedReader(BytesIO(data)))


def in_stream(stream: BufferedReader) -> Iterator[Passage]:
    """One record or many, each on one line or indented over several. It holds one at a time."""
    lines, head = _lines(stream), StringIO()
    for line in lines:
        head.write(line)
        if head.tell() > LONGEST_RECORD:
            break
    else:
        head = StringIO(_unfenced(head.getvalue()))
    # A file that is one record may be laid out in any way.
    if (whole := Passage(1, head.getvalue())).is_json():
        return iter([whole])
    head.seek(0)
    return _passages(chain(head, lines))


def _unfenced(text: str) -> str:
    """Of a message with fenced records, only those. Each line keeps its number."""
    if text.lstrip().startswith("{"):
        return text
    kept, end = [], 0
    for fence in _FENCE.finditer(text):
        kept += ["\n" * text.count("\n", end, fence.start(2)), fence[2]]
        end = fence.end(2)
    return "".join(kept) or text


def _lines(stream: BufferedReader) -> Iterator[str]:
    """A line that is too long for a record is cut to just over that length."""
    head = stream.peek(4)
    wide = (name for name, look in _WIDE_ENCODINGS.items() if re.match(look, head, re.DOTALL))
    # All that the referee reads is ASCII, so a name in a legacy encoding does no harm.
    with TextIOWrapper(stream, next(wide, "utf-8"), errors="replace") as text:
        while line := text.readline(LONGEST_RECORD + 1):
            if len(line) <= LONGEST_RECORD:
                yield line.translate(_BLANKS)
                continue
            rest = line
            while rest and not rest.endswith("\n"):
                rest = text.readline(LONGEST_RECORD)
            yield line.removesuffix("\n").ljust(LONGEST_RECORD + 1) + "\n"


def _passages(lines: Iterable[str]) -> Iterator[Passage]:
    """Keeps a broken record together, so that it gets one error and spoils no other."""
    opening: Passage | None = None
    gathered, indent = StringIO(), 0
    for number, line in enumerate(lines, start=1):
        if opening and _continues(indent, line):
            if gathered.tell() <= LONGEST_RECORD:
                gathered.write(line)
        elif not _is_blank(line):
            if opening:
                yield Passage(opening.line, gathered.getvalue())
            passage, opening = Passage(number, line), None
            if line.lstrip().startswith(("{", "[")) and not passage.is_json():
                opening, gathered, indent = passage, StringIO(), _indent(line)
                gathered.write(line)
            else:
                yield passage
    if opening:
        yield Passage(opening.line, gathered.getvalue())


def _is_blank(line: str) -> bool:
    return len(line) <= LONGEST_RECORD and not line.strip()


def _continues(indent: int, line: str) -> bool:
    return line.lstrip()[:1] in ("", '"', "}", "]", ",") or _indent(line) > indent


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
