"""Saving an analysis, deleting one, and playing on from one."""

from typing import Any

import msgspec
from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from lobby import clock
from lobby.accounts.models import User
from lobby.analysis import naming, trees
from lobby.analysis.models import Line
from lobby.board.play_on import checked_level
from lobby.contract import Game, games
from lobby.errors import Conflict, Invalid, NotFound, TooLarge, Unauthorized
from lobby.tables import kinds
from lobby.tables.actions import opening
from lobby.tables.core import offers, store
from lobby.tables.core.positions import Position
from lobby.tables.models import Row, Table


def own_lines(user: User) -> QuerySet[Line]:
    return Line.objects.filter(owner=user, game__in=games())


def shared_line(line_id: str) -> Line:
    line = Line.objects.filter(pk=line_id, game__in=games()).first()
    if line is None:
        raise NotFound("no_such_line", _("There is no such analysis. It may have been deleted."))
    return line


def save_new(user: User, game: Game[Any], tree: trees.Tree, name: str, table_id: str = "") -> Line:
    line = Line(id=offers.new_id(), owner=user, game=game.info.slug, table_id=table_id)
    _fill(line, tree, name)
    with transaction.atomic():
        store.lock_people([user.pk])
        if not User.objects.filter(pk=user.pk, is_active=True).exists():
            raise Unauthorized("logged_out", _("You are no longer logged in."))
        if own_lines(user).count() >= settings.ANALYSIS_LINES:
            message = _("You can keep %(count)d saved analyses. Delete one to make room.")
            raise Conflict("too_many_lines", message % {"count": settings.ANALYSIS_LINES})
        line.save(force_insert=True)
    return line


def save_over(user: User, line: Line, tree: trees.Tree, name: str, rev: int) -> Line:
    """`rev` is the one that was opened, so that no window undoes what another has saved."""
    _fill(line, tree, name)
    line.rev = rev + 1
    changed = {field: getattr(line, field) for field in ("name", "tree", "moves", "rev")}
    if not own_lines(user).filter(pk=line.pk, rev=rev).update(**changed, saved_at=clock.now()):
        message = _("This analysis was saved in another window meanwhile. Save yours as a copy.")
        raise Conflict("stale", message)
    return line


def delete(user: User, line_id: str) -> bool:
    return own_lines(user).filter(pk=line_id).delete()[0] > 0


def play_on(
    user: User,
    game: Game[Any],
    line: trees.Tree,
    seat: int,
    level: str,
    share: str = "",
    ticket: str = "",
) -> Table:
    """A practice table that stands as the line ends, with computers on the other seats."""
    steps = trees.play_line(game, line)
    state = steps[-1].state
    size = len(game.scores(state))
    if not isinstance(game.to_move(state), int):
        raise Conflict("no_decision", _("No seat is to move here."))
    if seat not in range(size):
        raise Invalid("no_such_seat", _("This game has no such seat."))
    level = checked_level(game.info, level)
    table = Table(game=game.info.slug, options=line.options, size=size, level=level)
    table.kind = kinds.PRACTICE
    rows = [
        Row(
            cause="start" if step.move is None else "person" if step.seat == seat else "computer",
            seat=step.seat,
            move=step.move,
            draws=step.draws,
            events=step.events,
        )
        for step in steps
    ]
    return opening.create(table, user, share, ticket, position=Position(rows, state, seat))


def _fill(line: Line, tree: trees.Tree, name: str) -> None:
    line.name = naming.of_line(name)
    seats = len(line.rules.scores(trees.play(line.rules, tree)[-1].state))
    names = [] if line.table_id else naming.of_record(tree.names, seats)
    line.tree, line.moves = {**tree.as_json(), "names": names}, tree.moves
    if len(msgspec.json.encode(line.tree)) > settings.ANALYSIS_SAVED_BYTES:
        message = _("A saved analysis may take %(size)d KB. Delete some variations.")
        raise TooLarge("too_large", message % {"size": settings.ANALYSIS_SAVED_BYTES // 1024})
