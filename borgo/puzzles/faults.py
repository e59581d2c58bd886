"""What a wrong move lacks beside the solution. It names the idea, and never the place."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from borgo.computer.reasons import Reason
from borgo.puzzles.facts import facts
from borgo.puzzles.themes import theme_of
from borgo.rules.moves import Move
from borgo.rules.state import State


def fault(
    state: State, move: Move, solutions: Sequence[Move], names: Sequence[str], theme: str
) -> str | None:
    alike = [each for each in solutions if (each.cell, each.face) == (move.cell, move.face)]
    if alike and move.figure is None:
        return _("The tile lies well, but it needs a figure.")
    if alike and alike[0].figure is None:
        return _("The tile lies well, but the figure is better kept.")
    if alike:
        return _("The tile lies well, but the figure stands in the wrong region.")
    if any(theme_of(fact) == theme for fact in facts(state, move)):
        return _right_idea(theme)
    idea = next((fact for fact in facts(state, solutions[0]) if theme_of(fact) == theme), None)
    return _missed(idea, names) if idea else None


def _right_idea(theme: str) -> str:
    return {
        "block": _("Blocking is the right idea, but not like this."),
        "sneak": _("Sneaking in is the right idea, but not like this."),
        "farm": _("The fields are the right idea, but not like this."),
        "finish": _("Finishing is the right idea, but not like this."),
        "count": _("Playing for the tiles that are left is the right idea, but not like this."),
    }[theme]


def _missed(idea: Reason, names: Sequence[str]) -> str:
    match theme_of(idea):
        case "block":
            text = _("You miss a chance to make a region of %(name)s hard to finish.")
        case "sneak":
            text = _("You miss a way into a region of %(name)s.")
        case "farm":
            text = _("You miss a chance in the fields.")
        case "finish":
            text = _("You could finish a region now, and score it.")
        case _count if idea.why == "starve":
            text = _("You could leave %(name)s fewer tiles to finish a region with.")
        case _count:
            text = _("You could make a region of yours ready for more of the tiles that are left.")
    return text % {"name": "" if idea.seat is None else names[idea.seat]}
