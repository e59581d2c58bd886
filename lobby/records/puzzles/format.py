"""A puzzle as it is stored, and a game's shipped set: gzipped JSON, one puzzle a line."""

import gzip
import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec

from lobby.contract import Game, Json, Move, Options
from lobby.records.format import FORMAT

ID_DIGITS = 12


class Kind(msgspec.Struct, frozen=True):
    """What a set is balanced by."""

    theme: str
    answer: str
    is_greedy: bool  # one of the greediest moves is a solution


class Verdict(msgspec.Struct, frozen=True):
    """All that the master has to say on a position, so that judging an answer does not need it."""

    kind: Kind
    solutions: list[Move]
    chances: list[tuple[Move, float]]  # the mover's, after each legal move; the best first
    difficulty: int  # from 0 to 3; it gives the puzzle its first rating


class Position(msgspec.Struct, frozen=True):
    """A game up to a decision. It has no later draw."""

    options: Options
    draws: list[str]
    moves: list[Move]

    def record(self, game: Game[Any]) -> Json:
        return {"format": FORMAT, "game": game.info.slug, **msgspec.structs.asdict(self)}

    def id(self, game: Game[Any]) -> str:
        """It follows from the position alone, so a puzzle keeps it in any set and on any site."""
        text = msgspec.json.encode([game.info.slug, self], order="sorted")
        return hashlib.sha256(text).hexdigest()[:ID_DIGITS]


class Shipped(msgspec.Struct, frozen=True):
    position: Position
    verdict: Verdict
    source: tuple[int, int]  # the seed of the run that found it, and the number of its game


def read(file: Path) -> list[Shipped]:
    if not file.exists():
        return []
    return msgspec.json.Decoder(Shipped).decode_lines(gzip.decompress(file.read_bytes()))


def write(file: Path, puzzles: Iterable[Shipped]) -> None:
    """All or nothing, so that a run may be interrupted at any moment."""
    lines = msgspec.json.Encoder().encode_lines(puzzles)
    draft = file.with_name(f"{file.name}.new")
    draft.write_bytes(gzip.compress(lines, mtime=0))
    draft.replace(file)
