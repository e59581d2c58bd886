"""Compiles the catalogues. The build hook uses this too, so it needs only Babel."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO


def catalogues(root: Path) -> list[Path]:
    """The site's own, and those of apps and of apps inside apps."""
    found = (root.glob(f"{'[a-z]*/' * depth}locale/*/LC_MESSAGES/*.po") for depth in range(3))
    return sorted(path for paths in found for path in paths)


def stale(root: Path) -> list[Path]:
    def is_stale(source: Path) -> bool:
        compiled = source.with_suffix(".mo")
        return not compiled.exists() or compiled.stat().st_mtime < source.stat().st_mtime

    return list(filter(is_stale, catalogues(root)))


def compile_stale(root: Path) -> None:
    from babel.messages import mofile, pofile

    for source in stale(root):
        with source.open("rb") as text, replacing(source.with_suffix(".mo")) as compiled:
            mofile.write_mo(compiled, pofile.read_po(text, abort_invalid=True))


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Writes a file so that a running server never reads half of it."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


if __name__ == "__main__":
    compile_stale(Path(__file__).resolve().parents[2])
