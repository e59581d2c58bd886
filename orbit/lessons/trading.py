"""Choosing the right card: in another's turn, for a mission, and in the last round."""

from functools import partial
from typing import Final

from django.utils.translation import gettext, gettext_lazy
from msgspec.structs import replace

from lobby.contract import Move
from lobby.contract.lessons import Lesson, Verdict, go_on, right, wrong
from orbit import rules
from orbit.lessons.positions import RIVALS, seat, turn
from orbit.rules import State
from orbit.rules.cards import ANDROID, CARDS


def _junos_turn() -> State:
    bay = ("aqua-c3-d2", "guard-1", "dockmaster-2", "flora-c2-d3", "trader-helios-2")
    state = turn(seat(7, "pilot-1"), seat(2, "colonist-1"), turns=7, revealed=bay, then=["stop"])
    return rules.play(state, {"do": "take", "card": bay[0]})[0]


def _judge_following(before: State, move: Move, after: State) -> Verdict:
    if move["do"] == "pass":
        return wrong(gettext("Passing is free, but brings nothing. What was left is discarded."))
    card = CARDS[move["card"]]
    if card.type == "freighter":
        return wrong(
            gettext("A freighter brings coins, less 1 for Juno, but never victory points.")
        )
    if card.role == "guard":
        return wrong(
            gettext("The guard brings only 1 victory point, and you may take just one card.")
        )
    return right(
        gettext(
            "2 victory points for 5 coins, and 1 to Juno. With that fee, the dockmaster was"
            " beyond your 7 coins."
        )
    )


FOLLOWING: Final = Lesson(
    slug="following",
    picture="trader-flora-1",
    title=gettext_lazy("The follow round"),
    summary=gettext_lazy("Take a card in somebody else’s turn."),
    rule=gettext_lazy("Juno has traded. You may take one card that is left, and pay her 1 coin."),
    task=gettext_lazy("Gain 2 victory points."),
    hint=gettext_lazy("Two persons bring 2 victory points. Add 1 coin to each one’s price."),
    position=_junos_turn,
    judge=_judge_following,
    rivals=RIVALS,
)


def _judge_missions(before: State, move: Move, after: State) -> Verdict:
    if move["do"] == "mission":
        return right(
            gettext(
                "Three persons left with their 3 victory points, and the Ark brought you 6, and"
                " 3 coins."
            )
        )
    if move["do"] == "pass":
        if before.takes:
            return wrong(gettext("You hired nobody, and your crew is not enough for a mission."))
        return wrong(gettext("Your crew was ready, but a mission does not complete itself."))
    card = CARDS[move["card"]]
    if card.role == ANDROID:
        return go_on(gettext("The android stands in for the second pilot. Complete the mission."))
    if card.role == "scientist":
        return wrong(gettext("The Probe needs two scientists, and the Ark needs none."))
    if card.type == "freighter":
        return wrong(gettext("That was your one card, and missions need persons, not coins."))
    return wrong(gettext("Guards go on no missions, so the Ark still lacks its second pilot."))


MISSIONS: Final = Lesson(
    slug="missions",
    picture="mission-ark",
    title=gettext_lazy("Missions"),
    summary=gettext_lazy("Turn a few persons into many victory points."),
    rule=gettext_lazy(
        "A mission takes the persons that it shows from your crew. An android stands in for any"
        " of them."
    ),
    task=gettext_lazy("Complete a mission in this turn."),
    hint=gettext_lazy(
        "The Ark needs two pilots and a colonist. With the android, press “Complete mission”."
    ),
    position=partial(
        turn,
        seat(6, "pilot-1", "colonist-1"),
        seat(4, "guard-1", "trader-nox-1"),
        turns=10,
        missions=("mission-ark", "mission-probe"),
        revealed=("scientist-1", "ferro-c2-d3", "android-1", "guard-2"),
        then=["stop"],
    ),
    judge=_judge_missions,
    rivals=RIVALS,
)


def _last_turn() -> State:
    """Juno can afford nothing in this bay, so the learner's move ends the game."""
    state = turn(
        seat(3, "guard-3", "mercenary-3", "guard-2", "mission-convoy"),
        seat(9, "mercenary-2", "guard-2", "trader-helios-2", "mission-probe"),
        turns=23,
        revealed=("dockmaster-2", "pilot-1", "trader-aqua-2"),
        then=["stop"],
    )
    return replace(state, last_round=True)


def _judge_last_round(before: State, move: Move, after: State) -> Verdict:
    hers, yours = after.seats
    if yours.vp < hers.vp:
        text = gettext("The game is over, and Juno wins with %(hers)d victory points to %(yours)d.")
        return wrong(text % {"hers": hers.vp, "yours": yours.vp})
    facts = {"vp": yours.vp, "hers": hers.coins, "yours": yours.coins}
    if yours.coins > hers.coins:
        text = gettext("%(vp)d victory points each, and you win by coins: %(yours)d to %(hers)d.")
        return right(text % facts)
    text = gettext("%(vp)d victory points each, but Juno wins by coins: %(hers)d to %(yours)d.")
    return wrong(text % facts)


LAST_ROUND: Final = Lesson(
    slug="last-round",
    picture="boss-0",
    title=gettext_lazy("The last round"),
    summary=gettext_lazy("12 victory points start the end, but need not win."),
    rule=gettext_lazy(
        "Juno has 12 victory points, so this round is the last. The most victory points win, and"
        " in a tie the most coins."
    ),
    task=gettext_lazy("Win with your last card."),
    hint=gettext_lazy("You need 2 victory points, and must keep more than Juno’s 3 coins."),
    position=_last_turn,
    judge=_judge_last_round,
    rivals=RIVALS,
)
