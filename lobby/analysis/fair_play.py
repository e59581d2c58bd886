"""Keeps the board away from games in which help is unfair. It stops the careless only."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from django.db.models import Q
from django.utils.translation import gettext as _

from lobby import clock, deal
from lobby.accounts.models import User
from lobby.analysis.trees import START, Tree
from lobby.contract import Game, Move
from lobby.errors import Forbidden
from lobby.tables.models import Row, Status, Table, of_kind

# Two piles of the bundled games begin with so many equal draws less than once in 10,000.
TELLING_DRAWS = 4
# A younger game is known by all of its moves and draws, if it has this many draws.
FEWEST_DRAWS = 2
# In a game without chance, only a whole opening tells.
TELLING_MOVES = 12


class Beginning(NamedTuple):
    draws: tuple[str, ...] = ()
    moves: tuple[Move, ...] = ()

    @property
    def is_whole(self) -> bool:
        return len(self.draws) >= TELLING_DRAWS or len(self.moves) >= TELLING_MOVES

    def after(self, move: Move | None, draws: list[str]) -> "Beginning":
        return Beginning((*self.draws, *draws), self.moves if move is None else (*self.moves, move))

    def is_like(self, game: "Beginning") -> bool:
        if len(game.draws) >= TELLING_DRAWS:
            return self.draws[:TELLING_DRAWS] == game.draws[:TELLING_DRAWS]
        return (game.is_whole or len(game.draws) >= FEWEST_DRAWS) and self == game


def require_unlike_own_games(user: User, game: Game[Any], tree: Tree) -> None:
    """Refuses a tree with a line that begins like a running or sealed game of this person's."""
    tables = Table.objects.filter(_is_guarded(), game=game.info.slug, players__user=user)
    for table_id, moves, sealed_until in tables.values_list("id", "moves", "sealed_until"):
        played = _beginning_of(table_id, min(moves, TELLING_MOVES))
        if any(line.is_like(played) for line in _beginnings(tree)):
            if sealed_until:
                message = _(
                    "This line begins like a deal of yours that others are still playing."
                    " You can analyse it once the deal has closed."
                )
            else:
                message = _(
                    "This line begins like a game that you are still playing against people."
                    " You can analyse it once that game is over."
                )
            raise Forbidden("unfinished_game", message)


def require_open_deal(game: Game[Any], named: object) -> None:
    """Refuses a record whose `deal` names a running or sealed game, whoever plays it."""
    if not isinstance(named, dict) or "hash" not in named or "secret" in named:
        return
    tables = Table.objects.filter(_is_guarded(), game=game.info.slug)
    secrets = tables.values_list("secret", flat=True).distinct()
    if any(deal.hash_of(bytes.fromhex(secret)).hex() == named["hash"] for secret in secrets):
        message = _(
            "This record is of a running game between people, or of a deal that is still sealed."
            " You can analyse it afterwards."
        )
        raise Forbidden("unfinished_game", message)


def _is_guarded() -> Q:
    between_people = of_kind(lambda kind: kind.with_people or kind.at_one_device)
    return (between_people & Q(status=Status.RUNNING)) | Q(sealed_until__gt=clock.now())


@lru_cache(maxsize=1024)  # Rows are only ever added.
def _beginning_of(table_id: str, moves: int) -> Beginning:
    rows = Row.objects.filter(Q(move__isnull=False) | Q(cause="start"), table_id=table_id)
    beginning = Beginning()
    for move, draws in rows.order_by("seq").values_list("move", "draws")[: moves + 1]:
        if not beginning.is_whole:
            beginning = beginning.after(move, draws)
    return beginning


def _beginnings(tree: Tree) -> Iterator[Beginning]:
    """What leads to each node, as long as it is not whole."""
    growing = {START: Beginning()}
    for index, node in enumerate(tree.nodes):
        if node.parent in growing:
            yield (beginning := growing[node.parent].after(node.move, node.draws))
            if not beginning.is_whole:
                growing[index] = beginning
