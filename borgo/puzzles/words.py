"""A move's facts as sentences. Each region has whole sentences, since grammar differs by it."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from borgo.computer.reasons import Reason
from borgo.puzzles.facts import facts
from borgo.puzzles.themes import theme_of
from borgo.rules.moves import Move
from borgo.rules.state import State
from borgo.rules.turn import advance

MOST_FACTS = 3


def explain(state: State, move: Move, names: Sequence[str], theme: str) -> list[str]:
    after, _scored = advance(state, move)
    found = facts(state, move)
    leading = next((fact for fact in found if theme_of(fact) == theme), None)
    found.sort(key=lambda fact: fact is not leading)
    told = list(dict.fromkeys(sentence(fact, names, after.pile.bit_count()) for fact in found))
    told = told[:MOST_FACTS]
    if after.over:
        scores = zip(names, after.final_scores(), strict=True)
        result = ", ".join(f"{name} {score}" for name, score in scores)
        return [*told, _("The game ends: %(result)s.") % {"result": result}]
    return told or [_("That scores nothing, and sets no figure.")]


def sentence(fact: Reason, names: Sequence[str], left: int) -> str:
    """`left` is the size of the pile."""
    name = "" if fact.seat is None else names[fact.seat]
    return _wording(fact) % {"name": name, "points": fact.points, "n": fact.number, "left": left}


def _wording(fact: Reason) -> str:
    n = fact.number
    match fact.why, fact.region:
        case "finish", _region if n > 1:
            return _("You finish %(n)s of your regions: +%(points)s.")
        case "finish", "borgo":
            return _("You finish your borgo: +%(points)s.")
        case "finish", "road":
            return _("You finish your road: +%(points)s.")
        case "finish", "villa":
            return _("You finish your villa: +%(points)s.")
        case "gift", _region:
            return _("%(name)s scores by it: +%(points)s.")
        case "join", "borgo":
            return _("You get into the borgo of %(name)s: %(points)s points or more if finished.")
        case "join", "road":
            return _("You get onto the road of %(name)s: %(points)s points or more if finished.")
        case "join", "field":
            return _("You get into the field of %(name)s, which is worth %(points)s points so far.")
        case "sneak", _region:
            return ngettext(
                "You sneak up on the borgo of %(name)s: %(n)s tile in the pile would join you.",
                "You sneak up on the borgo of %(name)s: %(n)s tiles in the pile would join you.",
                n,
            )
        case "farm", _region:
            return _farming(n, fact.points)
        case "feed", _region:
            return _("Your fields gain %(points)s points.")
        case "claim", "borgo":
            return _("You take a free borgo.")
        case "claim", "road":
            return _("You take a free road.")
        case "claim", "villa":
            return _("You take a villa with %(n)s of 9 tiles.")
        case "extend", "borgo":
            return _("Your borgo grows to %(n)s tiles.")
        case "extend", "road":
            return _("Your road grows to %(n)s tiles.")
        case "extend", "villa":
            return _("Your villa now has %(n)s of 9 tiles.")
        case "save", _region:
            return ngettext("You keep %(n)s figure in hand.", "You keep %(n)s figures in hand.", n)
        case "last_figure", _region:
            return _("That was your last figure.")
    return _on_the_pile(fact)


def _farming(borgos: int, points: int) -> str:
    if not borgos:
        return _("You set a farmer on a field that touches no borgo.")
    if not points:
        return ngettext(
            "You set a farmer beside %(n)s open borgo.",
            "You set a farmer beside %(n)s open borgos.",
            borgos,
        )
    return ngettext(
        "You set a farmer beside %(n)s borgo, worth %(points)s points so far.",
        "You set a farmer beside %(n)s borgos, worth %(points)s points so far.",
        borgos,
    )


def _on_the_pile(fact: Reason) -> str:
    n = fact.number
    match fact.why, fact.region:
        case "block", "borgo":
            return _("The borgo of %(name)s stays open for good: no tile in the pile fits its gap.")
        case "block", "road":
            return _("The road of %(name)s stays open for good: no tile in the pile fits its gap.")
        case "block", "villa":
            return _("The villa of %(name)s stays open for good: no tile in the pile fits its gap.")
        case "stuck", "borgo":
            return _("Your borgo stays open for good: no tile in the pile fits its gap.")
        case "stuck", "road":
            return _("Your road stays open for good: no tile in the pile fits its gap.")
        case "stuck", "villa":
            return _("Your villa stays open for good: no tile in the pile fits its gap.")
        case "hinder", _region:
            return ngettext(
                "You hinder %(name)s: only %(n)s tile in the pile still fits the gap.",
                "You hinder %(name)s: only %(n)s tiles in the pile still fit the gap.",
                n,
            )
        case "ready", "borgo":
            return ngettext(
                "%(n)s tile in the pile of %(left)s would finish your borgo.",
                "%(n)s tiles in the pile of %(left)s would finish your borgo.",
                n,
            )
        case "ready", "road":
            return ngettext(
                "%(n)s tile in the pile of %(left)s would finish your road.",
                "%(n)s tiles in the pile of %(left)s would finish your road.",
                n,
            )
        case "starve", "borgo" if not n:
            return _("No single tile in the pile finishes the borgo of %(name)s any more.")
        case "starve", "road" if not n:
            return _("No single tile in the pile finishes the road of %(name)s any more.")
        case "starve", "borgo":
            return ngettext(
                "Now only %(n)s tile in the pile would finish the borgo of %(name)s.",
                "Now only %(n)s tiles in the pile would finish the borgo of %(name)s.",
                n,
            )
        case "starve", "road":
            return ngettext(
                "Now only %(n)s tile in the pile would finish the road of %(name)s.",
                "Now only %(n)s tiles in the pile would finish the road of %(name)s.",
                n,
            )
        case "invite", "borgo":
            return ngettext(
                "Now %(n)s tile in the pile would finish the borgo of %(name)s.",
                "Now %(n)s tiles in the pile would finish the borgo of %(name)s.",
                n,
            )
        case "invite", "road":
            return ngettext(
                "Now %(n)s tile in the pile would finish the road of %(name)s.",
                "Now %(n)s tiles in the pile would finish the road of %(name)s.",
                n,
            )
    raise ValueError(f"There is no sentence for {fact}.")
