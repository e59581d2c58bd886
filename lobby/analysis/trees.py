"""A tree of moves as the browser sends it and as it is stored, and playing one through."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import msgspec
from django.conf import settings
from django.utils.translation import gettext as _

from lobby.analysis.pacing import paced
from lobby.board import playing
from lobby.board.playing import Step
from lobby.contract import CHANCE, Game, Json, Move, Options
from lobby.errors import Invalid, TooLarge
from lobby.records.format import FORMAT

START = -1


class Node(NamedTuple):
    """A move and the draws after it, as far as they are made. A start has only draws."""

    parent: int  # the index of an earlier node, or `START`
    move: Move | None
    draws: list[str]


class Tree(msgspec.Struct, frozen=True):
    """Of the nodes with one parent, the first is the main line."""

    options: Options
    nodes: list[Node]
    names: list[str] = []  # by seat, if a record named them

    @property
    def moves(self) -> int:
        return sum(node.move is not None for node in self.nodes)

    def as_json(self) -> Json:
        return {"options": self.options, "nodes": self.nodes, "names": self.names}


def of_line(
    options: Options, steps: Iterable[tuple[Move | None, list[str]]], names: Sequence[str] = ()
) -> Tree:
    """A tree with no variation."""
    nodes = [Node(index - 1, move, draws) for index, (move, draws) in enumerate(steps)]
    return Tree(options, nodes, list(names))


def require_size(nodes: int) -> None:
    if nodes - 1 > settings.ANALYSIS_MOVES:
        message = _("An analysis may have %(count)d moves, with all its variations.")
        raise TooLarge("too_many_moves", message % {"count": settings.ANALYSIS_MOVES})


def play(game: Game[Any], tree: Tree, states: int = 1) -> list[Step]:
    """A step for each node. Only the last `states` keep their state, which saves memory."""
    require_size(len(tree.nodes))
    if not tree.nodes:
        raise _not_a_tree()
    last_child = {node.parent: index for index, node in enumerate(tree.nodes)}
    kept_from = len(tree.nodes) - states
    steps: list[Step] = []
    depths: list[int] = []
    with paced() as give_way:
        for index, node in enumerate(tree.nodes):
            if not START <= node.parent < index or (node.parent == START) != (node.move is None):
                raise _not_a_tree()
            if node.parent == START:
                depths.append(0)
                step = playing.start(game, tree.options, node.draws)
            else:
                depths.append(depths[node.parent] + 1)
                before = steps[node.parent].state
                step = numbered_move(game, before, node.move, node.draws, depths[-1])
            if step.draws != node.draws:
                raise _not_a_tree()
            steps.append(step)
            for done in (index, node.parent):
                if START < done < kept_from and last_child.get(done, index) == index:
                    steps[done] = steps[done]._replace(state=None)
            give_way()
    return steps


def play_line(game: Game[Any], line: Tree, states: int = 1) -> list[Step]:
    """As `play`, for a tree that must have no variation."""
    if any(node.parent != index - 1 for index, node in enumerate(line.nodes)):
        raise _not_a_tree()
    return play(game, line, states)


def numbered_move(
    game: Game[Any], state: Any, move: object, draws: Iterable[str], number: int
) -> Step:
    """A refusal names the move, counted from 1 as the board counts."""
    try:
        return playing.play(game, state, move, draws)
    except Invalid as refusal:
        raise at_move(number, refusal.code, refusal.message) from None


def at_move(number: int, code: str, cause: str) -> Invalid:
    return Invalid(code, _("Move %(number)d: %(cause)s") % {"number": number, "cause": cause})


def record(game: Game[Any], line: Tree) -> Json:
    """What `speedtisch replay` reads. A last move that needs its draw and lacks it is left out."""
    steps = play_line(game, line)
    if game.draw_belongs_to_move() and game.to_move(steps[-1].state) == CHANCE:
        steps = steps[:-1] or steps
    return {
        "format": FORMAT,
        "game": game.info.slug,
        "options": line.options,
        **({"players": line.names} if line.names else {}),
        "draws": [item for step in steps for item in step.draws],
        "moves": [step.move for step in steps[1:]],
    }


def _not_a_tree() -> Invalid:
    return Invalid("malformed", _("These moves and draws do not make a line."))
