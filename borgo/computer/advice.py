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
    "sneak": "sneaks up on a rival's borgo: {count} tile{s} would join you",
    "hinder": "hinders a rival's {region}: only {count} tile{s} left for its gap",
    "farm": "sets a farmer beside {count} borgo{s}",
    "claim": "takes a free {region}",
    "extend": "grows your {region} to {count} tile{s}",
    "feed": "adds {points} points to your fields",
    "save": "keeps {count} figure{s} in hand",
    "quiet": "gives no rival any points",
    "plain": "fits here",
}
_LONE_FARMER: Final = "sets a farmer on a free field"


def explain(state: State, move: Move) -> Advice:
    _, why, region, points, seat, count = max(reasons(state, move), key=lambda r: r.weight)
    detail = {"why": why, "region": region, "points": points, "seat": seat, "count": count}
    text = _LONE_FARMER if why == "farm" and not count else WORDS[why]
    words = text.format(**detail, s="s" * (count != 1), more=" and more" * (count > 1))
    return Advice(move.as_json(), words, detail)


def appraise(state: State, move: Move, rng: Random) -> Appraisal:
    """The loss is in points of expected lead."""
    judge = strong.Judge(state)
    top, better = search.best(search.rate(state, tile_in_hand(state), judge), rng)
    loss = round(top - judge(advance(state, move)[0]), 1)
    if loss <= 0:
        return Appraisal(0.0, explain(state, move))
    return Appraisal(loss, explain(state, better))
