"""A move with its reason, and the verdict on a move for a review."""

from random import Random
from typing import Final

from borgo.computer import search, strong
from borgo.computer.levels import tile_in_hand
from borgo.computer.reasons import reasons
from borgo.rules.moves import Move
from borgo.rules.state import State
from borgo.rules.turn import advance
from lobby.contract import Advice, Appraisal

WORDS: Final = {
    "finish": "finishes your {region}{more}: +{points}",
    "join": "joins a rival's {region}, worth {points}",
    "block": "leaves a rival's {region} open for good",
    "sneak": "sets a figure one tile away from a rival's borgo, to join it later",
    "hinder": "leaves a gap in a rival's {region} that only {count} of the tiles left can fill",
    "farm": "sets a farmer on a field that touches {count} borgo{s}",
    "claim": "takes a free {region}",
    "extend": "grows your {region} to {count} tile{s}",
    "feed": "adds {points} points to your fields",
    "save": "keeps {count} figure{s} in hand",
    "quiet": "gives no rival any points at once",
    "plain": "fits here",
}


def explain(state: State, move: Move) -> Advice:
    _, why, region, points, seat, count = max(reasons(state, move), key=lambda r: r.weight)
    detail = {"why": why, "region": region, "points": points, "seat": seat, "count": count}
    words = WORDS[why].format(**detail, s="s" * (count != 1), more=" and more" * (count > 1))
    return Advice(move.as_json(), words, detail)


def appraise(state: State, move: Move, rng: Random) -> Appraisal:
    """The loss is in points of expected lead."""
    judge = strong.Judge(state)
    top, better = search.best(search.rate(state, tile_in_hand(state), judge), rng)
    loss = round(top - judge(advance(state, move)[0]), 1)
    if loss <= 0:
        return Appraisal(0.0, explain(state, move))
    return Appraisal(loss, explain(state, better))
