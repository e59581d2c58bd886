"""What `replay`, `advise` and `verify` share: one line of JSON for each record."""

import json
import sys
from collections.abc import Iterator
from io import BufferedReader
from pathlib import Path
from typing import Any, cast

from django.core.management.base import BaseCommand, CommandError, CommandParser

from lobby.contract import Json
from lobby.records import reading
from lobby.records.errors import BadRecord, RecordError
from lobby.records.format import Record, parse


class OfflineCommand(BaseCommand):
    """Needs no database, and leaves Django's own options out of its help."""

    requires_system_checks = []
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }


class RecordCommand(OfflineCommand):
    def answer(self, record: Record, options: Json) -> Json:
        raise NotImplementedError

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file",
            metavar="FILE",
            help="one JSON record, or one a line; - answers each line of standard input at once",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        failed = False
        for passage in _passages(options["file"]):
            try:
                answer = self._answer(passage, options)
            except RecordError as error:
                answer, failed = {**error.answer(), "line": passage.line}, True
            self.stdout.write(json.dumps(answer))
            self.stdout.flush()
        if failed:
            sys.exit(1)

    def _answer(self, passage: reading.Passage, options: Json) -> Json:
        if not passage.text:
            raise BadRecord("the file holds no record")
        try:
            return self.answer(parse(passage.value()), options)
        except RecursionError:  # shallow enough to read, and too deep to quote in a message
            raise BadRecord("the JSON is nested too deeply") from None


def _passages(file: str) -> Iterator[reading.Passage]:
    if file == "-":
        yield from reading.by_line(cast(BufferedReader, sys.stdin.buffer))
        return
    try:
        with Path(file).open("rb") as stream:
            passages = reading.in_stream(stream)
            yield next(passages, reading.Passage(1, ""))
            yield from passages
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
