"""Compiles a master's core when it is first needed.

That takes a process of its own, so no thought waits behind it and its memory is given back.
Processes that share a cache leave the work to the one that has begun it.
"""

import logging
import threading
import time
from contextlib import suppress
from typing import Any

from django.core.cache import cache
from django.utils.translation import gettext as _
from redis import RedisError

from lobby import process
from lobby.contract import Game
from lobby.contract.cores import Core
from lobby.errors import Unavailable
from lobby.jobs import thinking
from lobby.jobs.thinking_pool import Pool

logger = logging.getLogger(__name__)

# In seconds. The deadline is meant for a Raspberry Pi.
DEADLINE = 20 * 60.0
TRIED_AGAIN_AFTER = 10 * 60.0
LOOKS_EVERY = 0.5
SIGN_LASTS = 8  # a sign of life, of a compiler or of a table that waits for one


def is_ready(game: Game[Any]) -> bool:
    """Whether its master can answer now. If it must be compiled first, that has begun.

    Raises `Unavailable` while compiling has lately failed.
    """
    if game.master is None:
        return False
    core = game.master.core
    if core is None or core.is_compiled:
        return True
    if process.current.find(thinking.Thinkers) is None:
        core.prepare()
        return True
    process.current.part(Compilers).begin(core)
    return False


def is_ready_for_a_table(game: Game[Any]) -> bool:
    """As `is_ready`. While tables ask in vain, `keeps_tables_waiting` says so in every process."""
    ready = is_ready(game)
    with suppress(RedisError):
        if ready:
            cache.delete(_sign(game))
        else:
            cache.set(_sign(game), True, SIGN_LASTS)
    return ready


def keeps_tables_waiting(game: Game[Any]) -> bool:
    with suppress(RedisError):
        return bool(cache.get(_sign(game)))
    return False


def _sign(game: Game[Any]) -> str:
    return f"compiling:{game.info.slug}"


class Compilers:
    """This process's compilers, which run one at a time."""

    def __init__(self) -> None:
        self.pool = Pool(1)
        self._lock = threading.Lock()
        self._begun: set[str] = set()
        self._failed_at: dict[str, float] = {}

    def begin(self, core: Core) -> None:
        with self._lock:
            failed_at = self._failed_at.get(core.package)
            if failed_at is not None and time.monotonic() < failed_at + TRIED_AGAIN_AFTER:
                message = _("The master could not be started on this site. Its log says why.")
                raise Unavailable("master_failed", message)
            if core.package in self._begun or _is_compiled_elsewhere(core):
                return
            self._begun.add(core.package)
        threading.Thread(target=self._work, args=[core], name="compiler", daemon=True).start()

    def _work(self, core: Core) -> None:
        try:
            self.pool.take_place(0, lambda: _give_sign_of_life(core))
            try:
                self._compile(core)
            finally:
                self.pool.leave_place()
        except Exception:
            advice = "SPEEDTISCH_MASTER=off runs the site without the master"
            logger.exception("Compiling %s failed. %s", core.package, advice)
            self._failed_at[core.package] = time.monotonic()
        finally:
            with suppress(OSError):
                (core.folder / "compiling").unlink()
            with self._lock:
                self._begun.remove(core.package)

    def _compile(self, core: Core) -> None:
        _give_sign_of_life(core)
        compiler, until = self.pool.take_process(), time.monotonic() + DEADLINE
        try:
            compiler.ask(core.prepare)
            while (outcome := compiler.outcome(within=LOOKS_EVERY)) is None:
                if time.monotonic() > until:
                    raise thinking.TookTooLong(f"cut off after {DEADLINE:.0f} s")
                _give_sign_of_life(core)
        finally:
            self.pool.discard(compiler)
        if outcome[0] == "raised":
            raise outcome[1]


def _give_sign_of_life(core: Core) -> None:
    core.folder.mkdir(parents=True, exist_ok=True)
    (core.folder / "compiling").touch()


def _is_compiled_elsewhere(core: Core) -> bool:
    with suppress(OSError):
        return abs(time.time() - (core.folder / "compiling").stat().st_mtime) < SIGN_LASTS
    return False
