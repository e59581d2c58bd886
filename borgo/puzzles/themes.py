"""The themes. A solution's is the one in which it most outdoes the next best move."""

from typing import Final

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from borgo.computer.reasons import Reason
from borgo.puzzles.facts import facts
from borgo.rules.moves import Move
from borgo.rules.state import State
from lobby.contract.puzzles import Theme

THEMES: Final = (
    Theme("block", pgettext_lazy("theme", "Block"), _("Make a rival’s region hard to finish.")),
    Theme("sneak", pgettext_lazy("theme", "Sneak in"), _("Get a share of what a rival has built.")),
    Theme("farm", pgettext_lazy("theme", "Farm"), _("Win the fields that pay at the end.")),
    Theme(
        "finish", pgettext_lazy("theme", "Finish"), _("Close the right region in the right way.")
    ),
    Theme(
        "count",
        pgettext_lazy("theme", "Count the pile"),
        _("See which tiles are left, and build for them."),
    ),
)
LEAST_EDGE: Final = 1.5  # in a fact's weight, which is roughly points

_THEME_OF: Final = {
    "block": "block",
    "hinder": "block",
    "sneak": "sneak",
    "join": "sneak",
    "farm": "farm",
    "feed": "farm",
    "finish": "finish",
    "ready": "count",
    "starve": "count",
}


def theme_of(fact: Reason) -> str | None:
    return "farm" if fact.region == "field" else _THEME_OF.get(fact.why)


def theme(state: State, solution: Move, runner_up: Move) -> str | None:
    ours, theirs = (_weights(state, move) for move in (solution, runner_up))
    edges = {name: weight - theirs.get(name, 0) for name, weight in ours.items()}
    best = max(edges, key=edges.__getitem__, default=None)
    return best if best and edges[best] >= LEAST_EDGE else None


def _weights(state: State, move: Move) -> dict[str, float]:
    """By theme, the weight of the heaviest fact."""
    weights: dict[str, float] = {}
    for fact in facts(state, move):
        if name := theme_of(fact):
            weights.setdefault(name, fact.weight)
    return weights
