"""Plays the driver's game on the rules alone, to find a short deal in which much happens."""

from dataclasses import dataclass
from functools import cache
from itertools import count

from lobby import deal
from orbit.rules import State
from orbit.tuning.selfplay import plain_options
from tests.browser.orbit.driver import decide
from tests.orbit.helpers import GAME, mission, take

_BUTTONS = ("reveal", "stop", "repel", "dock", "pass")
_MOST_OWN_MOVES = 70


@dataclass(frozen=True)
class Rehearsal:
    secret: bytes
    moves: list[tuple[int, dict]]  # each with its seat
    events: list[dict]
    last: State


def plain_move(view):
    """The move that the driver makes on a page that shows this view."""
    cards = [view["bay"][place] for place in view["takeable"]]
    step = decide(
        buttons=[name for name in _BUTTONS if name in view["can"]],
        cards=cards,
        mission=bool(view["doable"]),
        risk=view["risk"]["jam"] / view["risk"]["of"],
        bay=len(view["bay"]),
    )
    if step == "mission":
        first = view["doable"][0]
        return mission(first["card"], " ".join(first["payments"][0]["give"]))
    return take(step) if step in cards else {"do": step}


def rehearse(secret):
    state, seed = GAME.start(plain_options(2)), deal.seed_of(secret, [])
    moves, events, drawn = [], [], 0
    while (mover := GAME.to_move(state)) is not None:
        moves.append((mover, plain_move(GAME.view(state))))
        state, played = GAME.play(state, moves[-1][1])
        state, draws, shown = deal.deal(GAME, state, seed, drawn)
        events += played + shown
        drawn += len(draws)
    return Rehearsal(secret, moves, events, state)


@cache
def eventful_game():
    """A game for two in which seat 0 does a mission, repels, and takes a card in a follow round."""
    for number in count():
        game = rehearse(number.to_bytes(32, "big"))
        own = [event for event in game.events if event.get("seat") == 0]
        if (
            {"mission", "repel"} <= {event["type"] for event in own}
            and any(event.get("fee") for event in own)
            and sum(seat == 0 for seat, _ in game.moves) <= _MOST_OWN_MOVES
        ):
            return game
