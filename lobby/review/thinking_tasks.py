"""What a review asks a thinking process, which has no Django settings and no database."""

import time
from itertools import islice
from typing import Any

from lobby.contract import Game, Move, Options
from lobby.contract.master import Weighed
from lobby.records import analysis
from lobby.records.analysis import Decision, Log, Step
from lobby.review.verdicts import Entry, Option, Verdict, mark_of

BEST_SHOWN = 3


def entries(
    game: Game[Any], options: Options, log: Log, first: int, done: int, seconds: float
) -> list[Entry]:
    """The steps after the `done` ones: as many as fit the time, and one at least."""
    found, until = [], time.monotonic() + seconds
    for step in islice(analysis.steps(game, options, log, first), done, None):
        found.append(entry(game, step))
        if time.monotonic() >= until:
            break
    return found


def entry(game: Game[Any], step: Step) -> Entry:
    figures = analysis.figures(game, step)
    decision = figures.decision
    verdict = _verdict(game, step.state, step.number, decision) if decision else None
    return Entry(step.number, figures.chances, figures.luck, verdict)


def judge(game: Game[Any], dumped: bytes, move: Move, number: int) -> Verdict:
    """The verdict that the review would have given, had this been move `number`."""
    state = game.load(dumped, game.info.state_format)
    return _verdict(game, state, number, analysis.decide(game, state, move, number))


def _verdict(game: Game[Any], state: Any, number: int, decision: Decision) -> Verdict:
    master, seat = analysis.master_of(game), decision.seat
    turn = master.turn(state)
    name = f"move {number}" if turn is None else repr(turn)
    if len(game.legal(state)) == 1:
        return Verdict(seat, 0.0, [0.0] * len(decision.chances), None, name, [])
    options = [
        Option(
            master.explain(state, each.move),
            each.chances[seat],
            rank if rank <= BEST_SHOWN else None,
            each is decision.played,
        )
        for rank, each in enumerate(_ranked(game, state, decision), start=1)
        if rank <= BEST_SHOWN or each is decision.played
    ]
    return Verdict(seat, decision.loss, decision.shift, mark_of(decision), name, options)


def _ranked(game: Game[Any], state: Any, decision: Decision) -> list[Weighed]:
    """The best moves that differ in their effect, with the played one in its place among them."""
    played, seat = decision.played, decision.seat
    others: list[Weighed] = []
    for each in decision.searched:
        if not any(_is_alike(game, state, each, other) for other in (played, *others)):
            others.append(each)
        if len(others) == BEST_SHOWN:
            break
    own = played.chances[seat], played.lead
    place = 1 + sum((each.chances[seat], each.lead) > own for each in others[1:])
    if mark_of(decision) == "best":
        place = 0
    return [*others[:place], played, *others[place:]]


def _is_alike(game: Game[Any], state: Any, one: Weighed, other: Weighed) -> bool:
    """One move, or two that come to the same: for one reason, and with the very same figures."""
    if (one.chances, one.lead) == (other.chances, other.lead):
        explain = analysis.master_of(game).explain
        if explain(state, one.move).reason == explain(state, other.move).reason:
            return True
    return analysis.is_same_move(game, state, one.move, other.move)
