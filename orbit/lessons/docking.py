"""A turn of your own: revealing, stopping in time, and lasers."""

from functools import partial
from typing import Final

from django.utils.translation import gettext, gettext_lazy, ngettext

from lobby.contract import Move
from lobby.contract.lessons import Lesson, Verdict, go_on, right, wrong
from orbit.lessons.positions import RIVALS, seat, turn
from orbit.rules import State, jam_risk
from orbit.rules.cards import CARDS

_GUARD: Final = "guard-2"


def _has_jammed(before: State, after: State) -> bool:
    return after.seats[before.active].stats.jams > before.seats[before.active].stats.jams


def _jam(before: State) -> Verdict:
    risk = jam_risk(before)
    text = gettext(
        "A jam! A second freighter of one corporation came, and the whole bay is lost. The risk"
        " was %(jam)d in %(of)d, and you already had what you needed."
    )
    return wrong(text % {"jam": risk.jam, "of": risk.of})


def _judge_earning(goal: int, before: State, move: Move, after: State) -> Verdict:
    """For a turn that is to bring `goal` coins from one freighter."""
    if move["do"] == "pass":
        return wrong(gettext("You took nothing, so this turn brought you no coins."))
    if move["do"] == "take":
        coins = CARDS[move["card"]].coins
        if coins >= goal:
            text = gettext(
                "%(coins)d coins for you. With coins you hire persons, who bring victory points."
            )
            return right(text % {"coins": coins})
        text = ngettext(
            "That freighter brings only %(coins)d coin, and you may take just one card.",
            "That freighter brings only %(coins)d coins, and you may take just one card.",
            coins,
        )
        return wrong(text % {"coins": coins})
    if _has_jammed(before, after):
        return _jam(before)
    best = max(CARDS[card].coins for card in after.bay or before.bay)
    facts = {"goal": goal}
    if move["do"] == "stop":
        if best >= goal:
            return go_on(gettext("Now take the freighter with %(goal)d coins.") % facts)
        return wrong(gettext("Too early: no freighter in the bay brings %(goal)d coins.") % facts)
    if best >= goal:
        text = gettext("There are your %(goal)d coins. Another card could jam the bay.")
        return go_on(text % facts)
    if CARDS[after.bay[-1]].type == "person":
        return go_on(gettext("A person costs coins instead of bringing them. Keep docking."))
    return go_on(gettext("No freighter brings %(goal)d coins yet. Keep docking.") % facts)


COINS: Final = Lesson(
    slug="coins",
    picture="aqua-c3-d2",
    title=gettext_lazy("Dock and earn"),
    summary=gettext_lazy("Reveal cards, stop in time, and take one."),
    rule=gettext_lazy(
        "Reveal cards one by one, then stop and take one. Two freighters of one corporation jam"
        " the bay, and you get nothing."
    ),
    task=gettext_lazy("Earn 3 coins."),
    hint=gettext_lazy(
        "Reveal until a freighter shows 3 coins. Then press “Stop and trade”, and take it."
    ),
    position=partial(turn, seat(3), seat(3)),
    judge=partial(_judge_earning, 3),
    rivals=RIVALS,
    draws=("helios-c1-d1", "pilot-1", "aqua-c3-d2", "helios-c2-d2"),
)


def _judge_luck(before: State, move: Move, after: State) -> Verdict:
    if move["do"] == "reveal":
        if _has_jammed(before, after):
            return _jam(before)
        return go_on(gettext("A fourth corporation! If you stop now, you may take two cards."))
    if move["do"] == "stop":
        if after.takes > 1:
            return go_on(gettext("Take two cards: first the coins, then the guard."))
        return wrong(
            gettext("Three corporations give you one card: coins or the guard, but not both.")
        )
    if move["do"] == "pass":
        return wrong(gettext("You ended your trading without the guard."))
    if move["card"] == _GUARD:
        return right(
            gettext(
                "The guard brings 2 victory points and a laser. Your goal is 12 victory points."
            )
        )
    if before.takes == 1:
        return wrong(gettext("That was your second and last card, so the guard stays in the bay."))
    coins, price = after.seats[before.active].coins, CARDS[_GUARD].price
    if coins < price:
        text = gettext(
            "Now you have %(coins)d coins and one card left, but the guard costs %(price)d."
        )
        return wrong(text % {"coins": coins, "price": price})
    return go_on(gettext("Now you have %(coins)d coins. Hire the guard.") % {"coins": coins})


LUCK: Final = Lesson(
    slug="luck",
    picture="helios-c2-d2",
    title=gettext_lazy("Push your luck"),
    summary=gettext_lazy("When one more card is worth the risk."),
    rule=gettext_lazy(
        "With four corporations in the bay you may take two cards, with five even three."
    ),
    task=gettext_lazy("Hire the guard in this turn."),
    hint=gettext_lazy(
        "Stop with four corporations in the bay. The Helios freighter then pays for the guard."
    ),
    position=partial(
        turn,
        seat(3),
        seat(4),
        turns=2,
        revealed=("helios-c2-d2", _GUARD, "aqua-c1-d1", "flora-c1-d1"),
    ),
    judge=_judge_luck,
    rivals=RIVALS,
    draws=("ferro-c1-d1", "aqua-c2-d2"),
)


def _judge_lasers(before: State, move: Move, after: State) -> Verdict:
    if move["do"] == "dock":
        return wrong(
            gettext(
                "Two Helios freighters jam the bay. Your 2 lasers could have repelled this one."
            )
        )
    if move["do"] == "repel":
        return go_on(gettext("Repelled, and lasers are never used up. Now find those 4 coins."))
    verdict = _judge_earning(4, before, move, after)
    if verdict.outcome == "right":
        return right(gettext("4 coins instead of a jam. The more lasers, the longer you can dock."))
    if _has_jammed(before, after):
        return wrong(
            gettext("A jam! No lasers can repel that Nox freighter, and your 4 coins lay ready.")
        )
    return verdict


LASERS: Final = Lesson(
    slug="lasers",
    picture="mercenary-1",
    title=gettext_lazy("Use your lasers"),
    summary=gettext_lazy("Repel a freighter before it jams the bay."),
    rule=gettext_lazy(
        "If your lasers reach the defence of a freighter that has just come, you may repel it."
    ),
    task=gettext_lazy("Avoid the jam, and earn 4 coins."),
    hint=gettext_lazy(
        "Repel the second Helios freighter. Stop as soon as a freighter shows 4 coins, and take it."
    ),
    position=partial(
        turn,
        seat(1, "mercenary-1"),
        seat(2, "pilot-1"),
        turns=6,
        revealed=("helios-c3-d4", "nox-c2-d4", "helios-c2-d2"),
    ),
    judge=_judge_lasers,
    rivals=RIVALS,
    draws=("aqua-c4-d5", "nox-c3-dx"),
)
