"""A game as its master sees it: the chances, what each move cost, and each draw's luck.

The chance at the start, the luck of all draws and the shifts of all moves add up to about the
result, for every seat. This module needs no Django, so a thinking process can import it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, TypeAlias

from lobby.contract import Game, Move, Options
from lobby.contract.master import Chances, Master, Weighed

# The start, which has no move, and then each move. Each comes with the draws that follow it.
Log: TypeAlias = Sequence[tuple[Move | None, Sequence[str]]]


class Step(NamedTuple):
    number: int  # of its move, from 1
    state: Any  # before it
    move: Move | None
    draws: Sequence[str]


@dataclass(frozen=True)
class Decision:
    """A move against the best one."""

    seat: int
    searched: list[Weighed]  # best first, whatever was played
    played: Weighed

    @property
    def chances(self) -> Chances:
        """Before the move, with best play."""
        return self.searched[0].chances

    @property
    def shift(self) -> list[float]:
        """What the move did to each seat's chance. One that beat the master's choice is no gain."""
        shift = [mine - best for mine, best in zip(self.played.chances, self.chances, strict=True)]
        return shift if shift[self.seat] <= 0 else [0.0] * len(shift)

    @property
    def loss(self) -> float:
        return abs(self.shift[self.seat])


@dataclass(frozen=True)
class Figures:
    """Of one step."""

    chances: Chances  # before it
    decision: Decision | None
    luck: list[float]  # by seat, of its draws


def steps(game: Game[Any], options: Options, log: Log, first: int = 0) -> Iterator[Step]:
    """The opening, each move after the `first` ones, and a last step that holds only the end."""
    state = game.start(options)
    for number, (move, draws) in enumerate(log):
        if number > first or first == 0:
            yield Step(number, state, move, draws)
        if move is not None:
            state, _ = game.play(state, move)
        for item in draws:
            state, _ = game.draw(state, item)
        if number == first > 0:
            yield Step(number, state, None, ())
    yield Step(len(log), state, None, ())


def figures(game: Game[Any], step: Step, seed: int = 0) -> Figures:
    """They depend on this step alone, so a game can be analysed in any number of parts."""
    if step.move is None:
        state, decision = step.state, None
        chances = master_of(game).chances(state, "quick")
    else:
        decision = decide(game, step.state, step.move, step.number, seed)
        state, chances = game.play(step.state, step.move)[0], decision.chances
    lucks = [[0.0] * len(chances)]
    for item in step.draws:
        lucks.append(luck(game, state, item))
        state, _ = game.draw(state, item)
    return Figures(chances, decision, total(lucks))


def decide(game: Game[Any], state: Any, move: Move, number: int, seed: int = 0) -> Decision:
    """Weighs a legal move as the game's move `number`. It sees no draw that is still to come."""
    seat = game.to_move(state)
    assert isinstance(seat, int)
    weighing = master_of(game).weigh(state, "full", Random(f"{seed}/{number - 1}"), move)
    assert weighing.played is not None
    for each in weighing.moves:
        if is_same_move(game, state, each.move, move):
            return Decision(seat, weighing.moves, each)
    return Decision(seat, weighing.moves, weighing.played)


def luck(game: Game[Any], state: Any, item: str) -> list[float]:
    """Each seat's chance after this draw, less the mean over the pile. So it averages zero."""
    master, pile = master_of(game), Counter(game.pile(state))
    after = {each: master.chances(game.draw(state, each)[0], "quick") for each in sorted(pile)}
    size = pile.total()
    return total(
        [(got - other) * pile[each] / size for got, other in zip(after[item], instead, strict=True)]
        for each, instead in after.items()
    )


def is_same_move(game: Game[Any], state: Any, one: Move, other: Move) -> bool:
    """The rules may accept one move in several spellings."""
    if one == other:
        return True
    first, second = (game.fingerprint(game.play(state, move)[0]) for move in (one, other))
    return first == second


def total(rows: Iterable[Sequence[float]]) -> list[float]:
    """Sums by seat."""
    return [sum(column) for column in zip(*rows, strict=True)]


def master_of(game: Game[Any]) -> Master[Any]:
    master = game.master
    assert master is not None, f"{game.info.slug} has no master here"
    return master
