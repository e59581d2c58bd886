"""What a wrong move lacks beside the solution. It names the idea, and never the card."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from lobby.contract import Move
from orbit.puzzles import facts
from orbit.rules import State, play
from orbit.rules.cards import CARDS
from orbit.rules.forecast import later_turns


def fault(state: State, move: Move, solution: Move, names: Sequence[str]) -> str | None:
    match move["do"], solution["do"]:
        case "mission", "mission":
            return _("A mission is the right idea, but not like this.")
        case _other, "mission":
            return _("A mission should come first.")
        case "mission", _other:
            return _("This is not the moment for that mission.")
        case "reveal", "stop":
            return _("One more card is not worth it here.")
        case "stop", "reveal":
            return _("That is too careful: one more card is worth the risk.")
        case "take", "pass":
            return _("That card does you less good than taking none.")
        case _other, "take":
            return _missed_card(state, move, solution, names)
    return None


def _missed_card(state: State, move: Move, solution: Move, names: Sequence[str]) -> str:
    mover, card, taken = state.mover, solution["card"], move.get("card")
    theirs, ours = (_end_of_turn(state, each) for each in (move, solution))
    goes_on = later_turns(state)[mover]
    opens = facts.opened_missions
    if goes_on and opens(state, mover, card) and not (taken and opens(state, mover, taken)):
        return _("A card in the bay would make your crew enough for a mission.")
    if ours.vp > theirs.vp:
        return _("Another move gets you more victory points in this turn.")
    for rival, name in enumerate(names):
        is_threat = facts.can_still_take(state, rival, card) and opens(state, rival, card)
        if rival != mover and is_threat and later_turns(state)[rival]:
            return _("You leave a card in the bay that %(name)s needs for a mission.") % {
                "name": name
            }
    if ours.coins > theirs.coins:
        return _("Another move leaves you more coins.")
    if CARDS[card].type == "person":
        return _("There is a person in the bay who would do more for you.")
    return _("There is a freighter in the bay that would do more for you.")


def _end_of_turn(state: State, move: Move) -> facts.Standing:
    after, _events = play(state, move)
    is_on = facts.still_decides(state, after)
    return facts.reach(after) if is_on else facts.standing(after, state.mover)
