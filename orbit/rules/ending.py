"""The end of a turn, the end of the game, and its result."""

from msgspec.structs import replace

from lobby.contract import Event, Result, ranks_of
from orbit.rules.events import event
from orbit.rules.numbers import GOAL_VP, POINTS_PER_VP, RANK_BONUS, SOLO_POINTS
from orbit.rules.state import Seat, State


def reached_goal(state: State, seat: Seat) -> bool:
    return seat.vp >= GOAL_VP and (bool(seat.missions) or not state.options.need_mission)


def end_turn(state: State, events: list[Event]) -> State:
    turns, following = state.turns + 1, (state.active + 1) % len(state.seats)
    at_goal = [index for index, seat in enumerate(state.seats) if reached_goal(state, seat)]
    announce = bool(at_goal) and not state.last_round
    state = replace(
        state,
        seats=tuple([_with_vp_noted(seat, turns) for seat in state.seats]),
        turns=turns,
        last_round=state.last_round or announce,
        revealed=False,
        takes=0,
    )
    if (state.last_round and following == 0) or turns == state.turn_limit:
        events.append(event("end", why="goal" if state.last_round else "turn_limit", turns=turns))
        return replace(state, phase="over")
    if announce:
        events.append(event("last_round", seats=at_goal))
    events.append(event("turn", seat=following, turn=turns + 1))
    return replace(state, phase="docking", active=following, mover=following)


def _with_vp_noted(seat: Seat, turn: int) -> Seat:
    noted = seat.vp_changes[-1][1] if seat.vp_changes else 0
    if seat.vp == noted:
        return seat
    return replace(seat, vp_changes=(*seat.vp_changes, (turn, seat.vp)))


def vp_curve(seat: Seat, turns: int) -> list[int]:
    """The seat's vp at the start and after each turn."""
    changes = dict(seat.vp_changes)
    curve = [0]
    for turn in range(1, turns + 1):
        curve.append(changes.get(turn, curve[-1]))
    return curve


def result(state: State, first: int | None = None) -> Result:
    """The result as the game stands. The seat `first`, if given, takes rank 1."""
    scores = [seat.vp for seat in state.seats]
    if state.alone:
        points = SOLO_POINTS - state.turns if scores[0] >= GOAL_VP else scores[0]
        return Result(ranks=[1], scores=scores, points=[points], bonus=[0], daily=[points])
    standings = [(seat.vp, seat.coins) for seat in state.seats]
    ranks = ranks_of(standings, first)
    bonus = [RANK_BONUS.get(rank, 0) if rank < len(ranks) else 0 for rank in ranks]
    totals = [POINTS_PER_VP * vp + extra for vp, extra in zip(scores, bonus, strict=True)]
    return Result(ranks=ranks, scores=scores, points=totals, bonus=bonus, daily=list(totals))
