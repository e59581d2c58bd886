"""What a first game needs: laying a tile, setting a figure, and what scores."""

from functools import partial
from typing import Final

from django.utils.translation import gettext, gettext_lazy

from borgo.lessons.positions import RIVAL, RIVALS, YOU, gain, played, region_taken, regions_laid
from borgo.rules.scoring import VILLA_CELLS
from borgo.rules.state import State
from lobby.contract import Move
from lobby.contract.lessons import Lesson, Verdict, right, wrong


def _judge_tiles(before: State, move: Move, after: State) -> Verdict:
    (road,) = regions_laid(after, "road")
    if road.size > 1:
        return right(gettext("Road meets road. What is joined like this is one region."))
    return wrong(
        gettext("It fits there, as field meets field. But its road does not meet the old one.")
    )


TILES: Final = Lesson(
    slug="tiles",
    picture="lay",
    title=gettext_lazy("Lay a tile"),
    summary=gettext_lazy("How the landscape grows, edge to edge."),
    rule=gettext_lazy("Each edge must continue what it meets. The frames show where a tile fits."),
    task=gettext_lazy("Make the road longer."),
    hint=gettext_lazy("Choose a frame at one end of the white road, then press “Lay”."),
    position=partial(played, ("E", 0, -1, 2, None), ("B", 0, 1, 0, None), drawn="V"),
    judge=_judge_tiles,
    rivals=RIVALS,
)


def _judge_figures(before: State, move: Move, after: State) -> Verdict:
    taken = region_taken(after, move)
    if taken and taken.type == "borgo":
        return right(gettext("This borgo is yours. Your figure stays until it is finished."))
    if points := gain(before, after, RIVAL):
        text = gettext(
            "That borgo was Lucia’s already, so you could set no figure in it."
            " And you finished it for her: %(points)d points."
        )
        return wrong(text % {"points": points})
    if taken:
        return wrong(gettext("Your figure stands on the road. The borgo is the part with roofs."))
    return wrong(gettext("The tile fits, but you set no figure. So its borgo is nobody’s."))


FIGURES: Final = Lesson(
    slug="figures",
    picture="road",
    title=gettext_lazy("Set a figure"),
    summary=gettext_lazy("Only what you have claimed brings you points."),
    rule=gettext_lazy(
        "A borgo is a walled village. You may set a figure on the tile that you lay, but only in a"
        " free region."
    ),
    task=gettext_lazy("Claim a borgo of your own."),
    hint=gettext_lazy(
        "Try the tile away from Lucia’s borgo. Choose the spot on its roofs before you press “Lay”."
    ),
    position=partial(played, ("U", 1, 0, 0, None), ("N", 0, -1, 2, 0), drawn="J"),
    judge=_judge_figures,
    rivals=RIVALS,
)


def _judge_borgos(before: State, move: Move, after: State) -> Verdict:
    if points := gain(before, after, YOU):
        (borgo,) = regions_laid(after, "borgo")
        text = gettext(
            "(%(tiles)d tiles + 1 tower) × 2 = %(points)d points, and your figure comes home."
        )
        return right(text % {"tiles": borgo.size, "points": points})
    if points := gain(before, after, RIVAL):
        text = gettext("That was Lucia’s borgo. She gets %(points)d points, whoever finishes it.")
        return wrong(text % {"points": points})
    return wrong(
        gettext(
            "That starts a new borgo. Yours still has a gap in its wall, and scores nothing yet."
        )
    )


BORGOS: Final = Lesson(
    slug="borgos",
    picture="borgo",
    title=gettext_lazy("Finish a borgo"),
    summary=gettext_lazy("Close the wall, score, and get your figure back."),
    rule=gettext_lazy("Once its wall is closed, a borgo scores 2 for each tile and each tower."),
    task=gettext_lazy("Finish your borgo."),
    hint=gettext_lazy("Your figure is the red one. Its borgo is open to the right."),
    position=partial(
        played,
        ("M", 0, -1, 2, 0),
        ("E", 0, 1, 2, 0),
        ("G", 1, -1, 0, None),
        ("U", 1, 0, 0, None),
        drawn="E",
    ),
    judge=_judge_borgos,
    rivals=RIVALS,
)


def _judge_villas(before: State, move: Move, after: State) -> Verdict:
    points = gain(before, after, YOU)
    if points > VILLA_CELLS:
        text = gettext(
            "9 for the villa and %(road)d for the road. A figure can score and come home in the"
            " very move in which you set it."
        )
        return right(text % {"road": points - VILLA_CELLS})
    if points < VILLA_CELLS:
        return wrong(gettext("Your villa still lacks its eighth neighbour, and with it 9 points."))
    if region_taken(after, move):
        return wrong(
            gettext("The villa brings 9. But your figure is on a road that is still open.")
        )
    return wrong(
        gettext("The villa brings 9. You also finished a road, but had no figure on it to score.")
    )


VILLAS: Final = Lesson(
    slug="villas",
    picture="villa",
    title=gettext_lazy("Villas and roads"),
    summary=gettext_lazy("Score twice with a single tile."),
    rule=gettext_lazy(
        "A villa with all 8 neighbours scores 9. A road with both ends closed scores 1 a tile."
    ),
    task=gettext_lazy("Score 12 points with this tile."),
    hint=gettext_lazy(
        "Fill the gap beside your villa. Set a figure on the road that runs from well to well."
    ),
    position=partial(
        played,
        ("B", 0, 1, 0, 0),
        ("V", -1, 1, 0, 0),
        ("W", -1, 0, 2, None),
        ("V", -1, 2, 2, None),
        ("E", 0, -1, 2, None),
        ("U", 0, 2, 0, None),
        ("E", 1, 1, 1, None),
        ("V", 1, 2, 0, None),
        drawn="W",
    ),
    judge=_judge_villas,
    rivals=RIVALS,
)
