"""Keeps the import paths of earlier releases working. New code imports from the present ones."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

# A released module, and where its contents are now. It may still exist, with part of them.
# "old=module:new" is one name that has changed.
ALIASES: dict[str, tuple[str, ...]] = {
    "leaderboards.receivers": ("lobby.accounts.released",),
    "lobby.accounts.entrance": ("lobby.pages.accounts.entrance",),
    "lobby.accounts.forms": ("Worded=lobby.accounts.forms:RelabelledForm",),
    "lobby.accounts.lapses": ("lobby.accounts.revocation", "lobby.accounts.released"),
    "lobby.accounts.preferences": (
        "lobby.pages.accounts.preferences",
        "lobby.pages.accounts.download",
    ),
    "lobby.accounts.urls": ("lobby.pages.accounts.urls",),
    "lobby.api.strays": ("lobby.api.unknown_routes",),
    "lobby.backoffice.base": (
        "Deed=lobby.backoffice.base:ObjectAction",
        "Done=lobby.backoffice.base:Outcome",
    ),
    "lobby.backoffice.sanctions": ("DEEDS=lobby.backoffice.sanctions:ACTIONS",),
    "lobby.daily.ranking": ("lobby.web.ranking",),
    "lobby.jobs.management": ("lobby.server.management",),
    "lobby.jobs.management.commands": ("lobby.server.management.commands",),
    "lobby.jobs.management.commands.worker": ("lobby.server.management.commands.worker",),
    "lobby.jobs.marks": ("lobby.jobs.locks",),
    "lobby.jobs.sweep": ("lobby.server.sweep",),
    "lobby.jobs.thoughts": ("lobby.jobs.thinking_tasks",),
    "lobby.live.address": ("lobby.web.address",),
    "lobby.live.handler": ("lobby.server.page_handler",),
    "lobby.live.health": ("lobby.server.health",),
    "lobby.live.hub": ("lobby.bus.hub",),
    "lobby.live.management": ("lobby.server.management",),
    "lobby.live.management.commands": ("lobby.server.management.commands",),
    "lobby.live.management.commands.serve": ("lobby.server.management.commands.serve",),
    "lobby.live.publish": (
        "lobby.bus.publish",
        "Post=lobby.bus.publish:Publisher",
        "open_post=lobby.bus.publish:open_publisher",
    ),
    "lobby.live.receivers": ("lobby.accounts.released",),
    "lobby.live.relay": ("lobby.bus.relay",),
    "lobby.live.server": ("lobby.server.daphne_server",),
    "lobby.live.startup": ("lobby.server.startup",),
    "lobby.live.watch": ("lobby.live.heartbeat",),
    "lobby.metrics.families": ("lobby.server.metric_families",),
    "lobby.metrics.pages": ("lobby.server.metrics_page",),
    "lobby.metrics.reporting": ("lobby.server.metrics_reporting",),
    "lobby.pages.polled": ("lobby.web.polled",),
    "lobby.pages.tournaments.index": ("lobby.pages.tournaments.listing",),
    "lobby.tables.access": ("lobby.tables.core.access",),
    "lobby.tables.advice": ("lobby.tables.actions.advice",),
    "lobby.tables.agreements": (
        "lobby.tables.actions.pausing",
        "lobby.tables.actions.stand_in",
        "lobby.tables.actions.waking",
    ),
    "lobby.tables.audit": ("lobby.tables.reading.audit",),
    "lobby.tables.change": (
        "lobby.tables.core.change",
        "queue_chore=lobby.tables.core.change:queue_task",
    ),
    "lobby.tables.chores": ("lobby.tables.due.dispatch",),
    "lobby.tables.departure": (
        "lobby.tables.actions.leaving",
        "lobby.tables.core.departure",
        "lobby.tables.actions.renaming",
        "lobby.tables.due.clean_up",
    ),
    "lobby.tables.ending": ("lobby.tables.core.ending", "lobby.tables.actions.aborting"),
    "lobby.tables.history": ("lobby.tables.reading.history",),
    "lobby.tables.messages": ("lobby.tables.core.messages",),
    "lobby.tables.modules": ("lobby.web.modules",),
    "lobby.tables.moves": ("lobby.tables.actions.moves", "lobby.tables.core.move_path"),
    "lobby.tables.offers": ("lobby.tables.core.offers",),
    "lobby.tables.opening": ("lobby.tables.actions.opening", "lobby.tables.actions.quick_game"),
    "lobby.tables.pages": ("lobby.pages.table_page", "lobby.web.table_views"),
    "lobby.tables.presence": ("lobby.tables.actions.presence", "lobby.tables.core.connections"),
    "lobby.tables.queries": ("lobby.tables.reading.queries",),
    "lobby.tables.receivers": ("lobby.accounts.released",),
    "lobby.tables.rematch": ("lobby.tables.actions.rematch",),
    "lobby.tables.seating": (
        "lobby.tables.core.seating",
        "lobby.tables.actions.joining",
        "lobby.tables.actions.hosting",
    ),
    "lobby.tables.setup": ("lobby.tables.core.setup",),
    "lobby.tables.stakes": ("lobby.tables.core.stakes",),
    "lobby.tables.states": ("lobby.tables.core.state_cache",),
    "lobby.tables.store": (
        "lobby.tables.core.store",
        "save_move=lobby.tables.core.store:save",
        "save_all=lobby.tables.core.store:save",
    ),
    "lobby.tables.timing": (
        "lobby.tables.core.deadlines",
        "Chore=lobby.tables.core.time_controls:Task",
    ),
    "lobby.tables.urls": ("lobby.pages.table_urls",),
    "lobby.taler.pages": ("lobby.pages.statement",),
    "lobby.taler.receivers": ("lobby.accounts.released",),
    "lobby.taler.urls": ("lobby.pages.statement_urls",),
}


def install() -> None:
    if not any(isinstance(finder, _Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _Finder())


def _locate(released: str, name: str) -> tuple[ModuleType, str]:
    """The module that holds a released name now, and the name that it has there."""
    for home in () if name.startswith("__") else ALIASES[released]:
        old, _, place = home.rpartition("=")
        module, _, new = place.partition(":")
        if old in ("", name) and hasattr(import_module(module), new or name):
            return sys.modules[module], new or name
    raise AttributeError(f"module {released!r} has no attribute {name!r}")


def _look_up(released: str, name: str) -> Any:
    return getattr(*_locate(released, name))


class _Alias(ModuleType):
    """Reads and writes through to the present modules, so that a patch of it takes effect."""

    def __getattr__(self, name: str) -> Any:
        return _look_up(self.__name__, name)

    def __setattr__(self, name: str, value: Any) -> None:
        try:
            home, new_name = _locate(self.__name__, name)
        except AttributeError:
            super().__setattr__(name, value)
        else:
            vars(self).setdefault("__unpatched__", {}).setdefault(name, getattr(home, new_name))
            setattr(home, new_name, value)

    def __delattr__(self, name: str) -> None:
        """`unittest.mock` and pytest undo a patch in this way, since the name is not its own."""
        unpatched = vars(self).get("__unpatched__", {})
        if name in unpatched:
            setattr(*_locate(self.__name__, name), unpatched.pop(name))
        else:
            super().__delattr__(name)


class _AliasLoader(Loader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _Alias(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass


class _RemnantLoader(SourceFileLoader):
    """For a module that still exists: what it no longer has is looked up in the table."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = partial(_look_up, module.__name__)


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in ALIASES:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None:
            is_package = any(other.startswith(f"{name}.") for other in ALIASES)
            return ModuleSpec(name, _AliasLoader(), is_package=is_package)
        spec.loader = _RemnantLoader(name, spec.origin)
        return spec
