"""What a move is good for. A reason rests on the rules alone, whatever the weights."""

from typing import Final

from lobby.contract import Move
from orbit.rules import State, heap
from orbit.rules.cards import CARDS, MISSION_ROLES, Card
from orbit.rules.crew import abilities
from orbit.rules.docking import risks_after_waiting
from orbit.rules.ending import reached_goal
from orbit.rules.forecast import later_turns, turns_left
from orbit.rules.missions import outlook
from orbit.rules.trading import take

REASONS: Final = {
    "first_card": "Reveal the turn's first card",
    "go_on": "Dock on for a better bay",
    "stop": "Stop and trade",
    "avoids_jam": "Repel {waiting}, or it jams the bay",
    "keeps_room": "Repel {waiting}, which would raise the jam risk",
    "keeps_bay": "Repel {waiting}, and keep the bay as it is",
    "worth_docking": "Let {waiting} dock",
    "jams": "Let {waiting} dock and jam the bay",
    "pass": "Take nothing more",
    "mission": "Do {card} for its vp and coins",
    "coins": "Take {card} for its coins",
    "only_fee": "Take {card}, which just pays its fee",
    "goal": "Hire {card} to reach the goal",
    "enables_mission": "Hire {card}, who makes a mission possible",
    "towards_mission": "Hire {card} towards a mission",
    "lasers": "Hire {card}, whose lasers repel more freighters",
    "ability": "Hire {card}, whose ability can pay in later turns",
    "vp": "Hire {card} for the vp",
    "no_vp": "Hire {card}, who brings no vp",
}


def why(state: State, move: Move) -> str:
    """The key in `REASONS` for a legal move."""
    match move["do"]:
        case "reveal":
            return "go_on" if state.revealed else "first_card"
        case "repel":
            repelled, docked = risks_after_waiting(state)
            if docked is None:
                return "avoids_jam"
            raises_risk = docked.jam * repelled.of > repelled.jam * docked.of
            return "keeps_room" if raises_risk else "keeps_bay"
        case "dock":
            return "worth_docking" if risks_after_waiting(state)[1] else "jams"
        case "take":
            return _why_take(state, CARDS[move["card"]])
    return str(move["do"])


def _why_take(state: State, card: Card) -> str:
    after = take(state, card.id, [])
    old, new = state.seats[state.mover], after.seats[state.mover]
    if card.type == "freighter":
        return "coins" if new.coins > old.coins else "only_fee"
    if reached_goal(after, new) and not reached_goal(state, old):
        return "goal"
    if card.role in MISSION_ROLES:
        return _use_for_missions(state, after) or "vp"
    if later_turns(after)[state.mover] and _has_effect(state, card):
        return "lasers" if card.lasers else "ability"
    return "vp" if card.vp else "no_vp"


def _use_for_missions(state: State, after: State) -> str | None:
    old, new = (abilities(each.seats[state.mover].crew).volunteers for each in (state, after))

    def nearer(mission: str) -> bool:
        return outlook(new, mission)[0] < outlook(old, mission)[0]

    enabled = any(nearer(mission) and not outlook(new, mission)[0] for mission in state.missions)
    if enabled and turns_left(after)[state.mover]:
        return "enables_mission"
    unrevealed = [card for card in heap.spread(state.pile) if CARDS[card].type == "mission"]
    if later_turns(after)[state.mover] and any(map(nearer, [*state.missions, *unrevealed])):
        return "towards_mission"
    return None


def _has_effect(state: State, person: Card) -> bool:
    """Lasers and traders need a freighter in this game that they make a difference to."""
    without = state.options.without
    if not person.lasers:
        return person.corporation not in without
    lasers = abilities(state.seats[state.mover].crew).lasers
    return any(
        card.yields_to(lasers + person.lasers) and not card.yields_to(lasers)
        for card in CARDS.values()
        if card.corporation not in without
    )
