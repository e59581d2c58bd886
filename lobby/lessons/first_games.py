"""The game against the computer that suits a player, for the button that starts one at once."""

from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import AnonymousUser

from lobby.accounts.models import User
from lobby.contract import Game, Level, Options
from lobby.lessons import progress
from lobby.tables.models import Table, of_kind
from lobby.tables.reading import queries
from lobby.web import levels

RECENT_GAMES = 10
SIMPLE_GAMES = 3  # after so many, a player meets the whole game even without its lessons


@dataclass(frozen=True)
class Suggestion:
    game: Game[Any]
    level: Level
    is_simple: bool  # played with `Info.first_options`

    @property
    def options(self) -> Options:
        return dict(self.game.info.first_options) if self.is_simple else {}

    @property
    def labels(self) -> list[str]:
        info = self.game.info
        special = self.game.describe(info.defaults | self.options)
        return [levels.computer_label(info, self.level), *map(str, special)]


def very_first(game: Game[Any]) -> Suggestion:
    return Suggestion(game, next(iter(game.info.levels)), bool(game.info.first_options))


def suggest(user: User | AnonymousUser, game: Game[Any]) -> Suggestion:
    """The weakest level until one of the recent games is a win, and then the usual one."""
    info, tables = game.info, recent(user, game)
    if not tables:
        return very_first(game)
    is_winning = any(has_won(table, user.pk) for table in tables)
    level = info.default_level if is_winning else next(iter(info.levels))
    return Suggestion(game, level, _stays_simple(user, game, tables))


def recent(user: User | AnonymousUser, game: Game[Any]) -> list[Table]:
    """The player's latest finished games against others, practice aside."""
    if not isinstance(user, User):
        return []
    real = of_kind(lambda kind: not kind.is_practice and not kind.at_one_device)
    tables = queries.finished(user).filter(real, game=game.info.slug, size__gt=1)
    return list(tables[:RECENT_GAMES])


def has_won(table: Table, user_id: int | None) -> bool:
    seat = table.index_of(user_id)
    return seat is not None and table.result is not None and table.result["ranks"][seat] == 1


def _stays_simple(user: User | AnonymousUser, game: Game[Any], tables: list[Table]) -> bool:
    """After a first game, until what it left out has been learned or met at a table."""
    left_out = game.info.first_options
    if not left_out or len(tables) >= SIMPLE_GAMES:
        return False
    known = {entry.lesson.switch for entry in progress.of(user, game).entries if entry.is_done}
    for table in tables:
        known |= {name for name, value in left_out.items() if table.options.get(name) != value}
    return not known.issuperset(left_out)
