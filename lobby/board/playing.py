"""Plays unchecked moves and draws on a bare state, and refuses in the reader's language."""

from collections.abc import Iterable
from random import Random
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from lobby.contract import (
    CHANCE,
    BadDraw,
    BadOptions,
    Event,
    Game,
    IllegalMove,
    MalformedMove,
    Move,
    Options,
)
from lobby.errors import Invalid


class Step(NamedTuple):
    """A move with the draws after it, or draws alone, and the state that they lead to."""

    state: Any
    seat: int | None
    move: Move | None
    draws: list[str]
    events: list[Event]


def start(
    game: Game[Any], options: Options, draws: Iterable[str] = (), rng: Random | None = None
) -> Step:
    try:
        state = game.start(options)
    except BadOptions as error:
        message = _("The game cannot start with these options: %(cause)s")
        raise Invalid("bad_options", message % {"cause": error}) from None
    return draw(game, state, draws, rng)


def play(
    game: Game[Any], state: Any, move: Any, draws: Iterable[str] = (), rng: Random | None = None
) -> Step:
    """The move of the seat to move, and then `draw`."""
    seat = game.to_move(state)
    if seat is None:
        raise Invalid("game_over", _("The game is over."))
    if seat == CHANCE:
        raise Invalid("draw_due", _("A draw comes before the next move."))
    try:
        after, events = game.play(state, move)
    except MalformedMove as error:
        message = _("That is not a move of this game: %(cause)s")
        raise Invalid("malformed_move", message % {"cause": error}) from None
    except IllegalMove as error:
        message = _("The rules do not allow this move: %(cause)s")
        raise Invalid("illegal_move", message % {"cause": error}) from None
    drawn = draw(game, after, draws, rng)
    return Step(drawn.state, seat, move, drawn.draws, [*events, *drawn.events])


def draw(game: Game[Any], state: Any, draws: Iterable[str] = (), rng: Random | None = None) -> Step:
    """While chance is to move: the given draws, then those of `rng`. Without one, it stays due.

    It takes no more of `draws` than it needs, so one iterator can serve a whole game.
    """
    given = iter(draws)
    drawn: list[str] = []
    events: list[Event] = []
    while game.to_move(state) == CHANCE:
        item = next(given, None)
        if item is None:
            if rng is None:
                break
            item = rng.choice(sorted(game.pile(state)))
        try:
            state, more = game.draw(state, item)
        except BadDraw:
            message = _("The pile does not hold “%(item)s” now.")
            raise Invalid("bad_draw", message % {"item": item[:40]}) from None
        drawn.append(item)
        events += more
    return Step(state, None, None, drawn, events)
