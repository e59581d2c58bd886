"""A compiled core: a package of Numba functions, and the cache of their machine code.

Numba's own cache misses a change in a function that another file calls. So the cache's folder is
named by a hash of the whole package. This module does not import Numba.
"""

import hashlib
import os
import platform
import shutil
import sys
import tempfile
from contextlib import suppress
from functools import cache, cached_property
from importlib import import_module, metadata
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

KEPT_VERSIONS = 8  # of one core, since several installations may share a cache


class Core:
    """`package` is named `core`. Its `prepare.py` has a `prepare()` that calls each entry point.

    The package's `__init__.py` stays empty, so that it can be found without importing Numba.
    """

    def __init__(self, package: str) -> None:
        self.package = package

    @cached_property
    def folder(self) -> Path:
        spec = find_spec(self.package)
        if spec is None or spec.origin is None:
            raise ModuleNotFoundError(f"{self.package} is no package")
        sources = [
            *sorted(Path(spec.origin).parent.rglob("*.py")),
            Path(__file__).parent / "jit.py",
        ]
        host = f"{metadata.version('numba')} {sys.implementation.cache_tag} {platform.machine()}"
        digest = hashlib.sha256(host.encode())
        for source in sources:
            digest.update(source.name.encode() + source.read_bytes())
        return cache_folder() / self.package / digest.hexdigest()[:16]

    @property
    def is_compiled(self) -> bool:
        return (self.folder / "compiled").exists()

    def prepare(self) -> None:
        """Compiles it, or loads it from the cache, in this process."""
        import_module(f"{self.package}.prepare").prepare()
        if not self.is_compiled:
            self.folder.mkdir(parents=True, exist_ok=True)
            (self.folder / "compiled").touch()
            with suppress(OSError):
                by_age = sorted(self.folder.parent.iterdir(), key=os.path.getmtime)
                for old in by_age[:-KEPT_VERSIONS]:
                    shutil.rmtree(old)


@cache
def can_compile() -> bool:
    """Whether Numba is installed, and the operator has not turned the master off."""
    return not is_turned_off() and find_spec("numba") is not None


def is_turned_off() -> bool:
    return os.environ.get("SPEEDTISCH_MASTER", "").strip().lower() == "off"


@cache
def cache_folder() -> Path:
    """`SPEEDTISCH_CACHE`, the user's cache, or else the data folder: the first that takes files."""
    given, data = (os.environ.get(f"SPEEDTISCH_{name}") for name in ("CACHE", "DATA"))
    wanted = [given, user_cache_path("speedtisch"), data and Path(data) / "cache"]
    for folder in (Path(each).expanduser() for each in wanted if each):
        with suppress(OSError):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
            return folder
    raise OSError("No folder can hold the compiled master. Set SPEEDTISCH_CACHE to one.")
