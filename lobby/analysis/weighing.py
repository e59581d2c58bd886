"""What a thinking process is asked for the board. It has no Django settings and no database."""

from dataclasses import asdict
from random import Random
from typing import Any

from lobby.contract import Game, Json

SHOWN = 3
CONSIDERED = 12


def by_the_master(game: Game[Any], dumped: bytes) -> list[Json]:
    """The best moves, best first. One position always gets the same answer."""
    assert game.master is not None
    state = game.load(dumped, game.info.state_format)
    hints: list[Json] = []
    seen = []
    for weighed in game.master.weigh(state, "full", Random(0)).moves[:CONSIDERED]:
        advice = game.master.explain(state, weighed.move)
        # Twins, such as two ways to take one region, have the same figures and the same reason.
        idea = weighed.chances, weighed.lead, advice.reason, advice.detail
        if idea not in seen:
            seen.append(idea)
            hints.append({"advice": asdict(advice), "chances": weighed.chances})
        if len(hints) == SHOWN:
            break
    return hints


def by_advice(game: Game[Any], dumped: bytes) -> list[Json]:
    """One move, without chances."""
    state = game.load(dumped, game.info.state_format)
    return [{"advice": asdict(game.advise(state, game.info.advice_level, Random(0)))}]
