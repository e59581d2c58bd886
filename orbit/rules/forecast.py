"""What is still to come for a seat. The card info and the advice must not promise more."""

from orbit.rules.crew import abilities
from orbit.rules.ending import reached_goal
from orbit.rules.numbers import DOCKMASTER_BAY, DOCKMASTER_COINS
from orbit.rules.state import State

DOCKING_PHASES = ("docking", "drawing", "waiting")


def is_closing(state: State) -> bool:
    """Whether this round is the last. No seat ever loses vp, so a reached goal stays reached."""
    for seat in state.seats:
        if reached_goal(state, seat):
            return True
    return state.last_round


def later_turns(state: State) -> list[bool]:
    """By seat, whether it can still get a turn after this one."""
    count, active = len(state.seats), state.active
    if state.phase == "over":
        return [False] * count
    to_come = count - 1 - active if is_closing(state) else count
    to_come = min(to_come, state.turn_limit - state.turns - 1)
    if to_come == count:
        return [True] * count
    return [(seat - active - 1) % count < to_come for seat in range(count)]


def turns_left(state: State) -> list[bool]:
    """By seat, whether it has this turn or a later one to do a mission in."""
    left = later_turns(state)
    if state.phase not in ("follow", "over"):
        left[state.active] = True
    return left


def waits_to_take(state: State, seat: int) -> bool:
    """Whether the seat's time to take from this bay has yet to begin."""
    if state.phase in DOCKING_PHASES:
        return True
    count, active = len(state.seats), state.active
    return state.phase != "over" and (seat - active) % count > (state.mover - active) % count


def income_due(state: State, seat: int) -> int:
    """What the seat's dockmasters will pay before it takes, if the bay stays as it is."""
    if len(state.bay) < DOCKMASTER_BAY or not waits_to_take(state, seat):
        return 0
    return DOCKMASTER_COINS * abilities(state.seats[seat].crew).dockmasters
