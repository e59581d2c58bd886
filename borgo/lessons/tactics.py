"""What decides later games: farmers, and sneaking into another's borgo."""

from functools import partial
from typing import Final

from django.utils.translation import gettext, gettext_lazy, ngettext

from borgo.lessons.positions import (
    RIVAL,
    RIVALS,
    YOU,
    gain,
    played,
    region_held,
    region_taken,
    regions_laid,
)
from borgo.rules.scoring import region_sum
from borgo.rules.state import State
from lobby.contract import Move
from lobby.contract.lessons import Lesson, Verdict, go_on, right, wrong

_JOINING_TILE: Final = "N"


def _last_tile() -> State:
    """A short game, whose pile is put away: a field scores only at the end."""
    state = played(
        ("E", 0, -1, 2, 0),
        ("U", 1, 0, 0, 0),
        ("E", 1, -1, 1, None),
        ("E", 2, -1, 3, 0),
        ("U", 2, 0, 0, None),
        ("D", -1, 0, 0, None),
        ("E", -1, -1, 2, None),
        ("E", 0, 1, 2, None),
        ("K", 0, 2, 0, None),
        ("N", 1, 1, 2, 0),
        drawn="U",
        farmers=True,
    )
    return state._replace(pile=0)


def _judge_farmers(before: State, move: Move, after: State) -> Verdict:
    yours, hers = after.final_scores()
    facts = {"yours": yours, "hers": hers}
    taken = region_taken(after, move)
    if taken is None or taken.type != "field":
        text = (
            gettext("A figure on a road is no farmer. You lose %(yours)d to %(hers)d.")
            if taken
            else gettext("You set no farmer, so no field scores. You lose %(yours)d to %(hers)d.")
        )
        return wrong(text % facts)
    borgos, _towers, _rate, points = region_sum(after.land, taken)
    facts |= {"borgos": borgos, "points": points}
    if yours > hers:
        text = gettext(
            "Your field touches %(borgos)d finished borgos: %(points)d points, and you win"
            " %(yours)d to %(hers)d. But set farmers with care: they never come home."
        )
        return right(text % facts)
    if not borgos:
        text = gettext("That field touches no finished borgo. You lose %(yours)d to %(hers)d.")
        return wrong(text % facts)
    text = ngettext(
        "That field touches only %(borgos)d finished borgo: %(points)d points."
        " You lose %(yours)d to %(hers)d.",
        "That field touches only %(borgos)d finished borgos: %(points)d points."
        " You lose %(yours)d to %(hers)d.",
        borgos,
    )
    return wrong(text % facts)


FARMERS: Final = Lesson(
    slug="farmers",
    picture="field",
    title=gettext_lazy("Farmers"),
    summary=gettext_lazy("The right field can turn a game at the very end."),
    rule=gettext_lazy(
        "A figure on a field is a farmer. At the end it scores 3 for each finished borgo that its"
        " field touches."
    ),
    task=gettext_lazy("Win the game with this last tile."),
    hint=gettext_lazy("Roads divide fields. Count the finished borgos above the long road."),
    position=_last_tile,
    judge=_judge_farmers,
    rivals=RIVALS,
    switch="farmers",
)


def _judge_sneaking(before: State, move: Move, after: State) -> Verdict:
    if before.drawn == _JOINING_TILE:
        return _judge_joining(before, after)
    return _judge_approach(before, move, after)


def _judge_approach(before: State, move: Move, after: State) -> Verdict:
    if points := gain(before, after, RIVAL):
        text = gettext(
            "You finished Lucia’s borgo with no figure in it: %(points)d points for her."
        )
        return wrong(text % {"points": points})
    (borgo,) = regions_laid(after, "borgo")
    if not borgo.gaps & region_held(after, RIVAL, "borgo").gaps:
        return wrong(
            gettext(
                "This borgo does not open towards Lucia’s gap, so one tile cannot join the two."
            )
        )
    if not region_taken(after, move):
        return wrong(gettext("The right place! But without a figure you would share in nothing."))
    return go_on(gettext("Both borgos now open onto the same gap. Join them with your next tile."))


def _judge_joining(before: State, after: State) -> Verdict:
    if points := gain(before, after, YOU):
        text = gettext(
            "One figure each, so you both get the full %(points)d points. With more figures than"
            " Lucia, you would have had them alone."
        )
        return right(text % {"points": points})
    return wrong(gettext("The two borgos are still apart, and the big one is Lucia’s alone."))


SNEAKING: Final = Lesson(
    slug="sneaking",
    picture="majority",
    title=gettext_lazy("Sneak in"),
    summary=gettext_lazy("Take your share of somebody else’s borgo."),
    rule=gettext_lazy(
        "You cannot set a figure in it. But you can start your own beside it, and join the two."
    ),
    task=gettext_lazy("Get into Lucia’s borgo in two moves."),
    hint=gettext_lazy(
        "Her borgo has one gap, at the top. You need a borgo with your figure that opens onto it"
        " from the side. Then fill the gap."
    ),
    position=partial(
        played,
        ("U", 1, 0, 0, None),
        ("M", 0, -1, 2, 0),
        ("V", -1, 0, 3, 0),
        ("Q", 1, -1, 0, None),
        ("B", 0, 1, 0, None),
        ("E", 2, -1, 3, None),
        drawn="E",
    ),
    judge=_judge_sneaking,
    rivals=RIVALS,
    draws=("U", _JOINING_TILE),
    replies=({"x": 2, "y": 0, "rot": 0, "figure": None},),
)
