"""What a hall and the home page offer to somebody who finds nobody there."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.contrib.auth.models import AnonymousUser
from django.db.models import Q
from django.utils.translation import gettext as _

from lobby import clock
from lobby.accounts import relations
from lobby.accounts.models import User
from lobby.contract import Game, games
from lobby.ladder import offers as ladder
from lobby.lessons import offers as lessons
from lobby.puzzles import offers as puzzles
from lobby.tables.models import Player, Status, Table
from lobby.tournaments.models import Status as TournamentStatus
from lobby.tournaments.models import Tournament
from lobby.tournaments.reading import lists

RECENT_GAMES = 4
COMING_TOURNAMENTS = 3


class Pastime(NamedTuple):
    name: str
    game: str
    label: str
    title: str
    line: str
    url: str
    icon: str = ""
    picture: str = ""
    done: int = 0
    total: int = 0

    @property
    def steps(self) -> list[bool]:
        return [step < self.done for step in range(self.total)]


def of(game: Game[Any], reader: User | AnonymousUser) -> list[Pastime]:
    return list(_pastimes(game, reader))


def at_home(user: User) -> list[tuple[str, Pastime]]:
    """With each game's name. Lessons make way for the ladder once they are done, or a rung is."""
    found = []
    for game in games().values():
        offered = {each.name: each for each in of(game, user)}
        if "lesson" in offered and not ("rung" in offered and offered["rung"].done):
            offered.pop("rung", None)
        else:
            offered.pop("lesson", None)
        found += [(game.info.name, each) for each in offered.values()]
    return found


def _pastimes(game: Game[Any], reader: User | AnonymousUser) -> Iterator[Pastime]:
    slug = game.info.slug
    if lesson := lessons.next_lesson(reader, game):
        label = _("Next lesson") if lesson.done else _("Learn the game")
        words = label, lesson.title, lesson.line, lesson.url
        yield Pastime("lesson", slug, *words, icon="book", done=lesson.done, total=lesson.total)
    if rung := ladder.offer(game, reader):
        words = _("The ladder"), rung.title, rung.line, rung.url
        yield Pastime("rung", slug, *words, picture=rung.picture, done=rung.done, total=rung.total)
    if puzzle := puzzles.offer(game, reader):
        words = _("Puzzles"), puzzle.title, puzzle.line, puzzle.url
        yield Pastime("puzzle", slug, *words, icon="bulb")


def coming_tournaments(slug: str) -> list[Tournament]:
    return list(lists.listed(slug).filter(status=TournamentStatus.OPEN)[:COMING_TOURNAMENTS])


def recent_games(slug: str, reader: User | AnonymousUser) -> list[Table]:
    """Listed ones and the reader's own. Both are found by an index, so by when they began."""
    finished = Table.objects.filter(game=slug, status=Status.FINISHED)
    ids = [*finished.filter(listed=True).order_by("-created_at").values_list("pk", flat=True)[:12]]
    blocked: set[int] = set()
    if reader.pk:
        own = Player.objects.filter(user=reader.pk, table__game=slug, table__status=Status.FINISHED)
        ids += own.order_by("-pk").values_list("table", flat=True)[:12]
        blocked = relations.blocked_by(reader.pk)
    unsealed = Q(sealed_until=None) | Q(sealed_until__lte=clock.now())
    tables = Table.objects.filter(unsealed, pk__in=ids).defer("state", "secret", "last_failure")
    return [
        table
        for table in (tables.order_by("-ended_at") if ids else ())
        if table.result
        and (table.listed or table.seat_of(reader.pk))
        and blocked.isdisjoint(seat.user for seat in table.people)
    ][:RECENT_GAMES]
