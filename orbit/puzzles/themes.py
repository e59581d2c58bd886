"""The themes. They follow from the position alone, so knowing one does not tell the answer."""

from typing import Final

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from lobby.contract.puzzles import Theme
from orbit.puzzles.facts import can_pay, opened_missions, reach
from orbit.rules import State
from orbit.rules.forecast import is_closing, waits_to_take
from orbit.rules.missions import doable
from orbit.rules.numbers import GOAL_VP

_STOP_OR_GO: Final = ("stop", "reveal")

THEMES: Final = (
    Theme(
        "dock",
        pgettext_lazy("theme", "Stop or dock on"),
        _("Weigh what the bay holds against the risk of a jam."),
        _STOP_OR_GO,
        greedy_share=0.7,  # both answers count as greedy
    ),
    Theme(
        "buy",
        pgettext_lazy("theme", "Buy"),
        _("Choose the card that does the most for you."),
        ("hire", "take"),
        greedy_share=0.15,
    ),
    Theme(
        "mission",
        pgettext_lazy("theme", "Mission"),
        _("A mission is within reach, for you or for a rival."),
        _STOP_OR_GO,
        greedy_share=0.25,
    ),
    Theme(
        "last_round",
        pgettext_lazy("theme", "The last round"),
        _("The end is in sight: play for first place."),
        _STOP_OR_GO,
    ),
)


def theme(state: State) -> str:
    if is_closing(state) or (reach(state).vp >= GOAL_VP and not state.options.need_mission):
        return "last_round"
    if doable(state) or any(
        opened_missions(state, seat, card)
        for seat in range(len(state.seats))
        for card in state.bay
        if can_pay(state, seat, card) and (seat == state.mover or waits_to_take(state, seat))
    ):
        return "mission"
    return "dock" if state.phase == "docking" else "buy"
