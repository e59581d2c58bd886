"""The first part of a turn: revealing cards, repelling, and the jam."""

from functools import cache
from reprlib import repr as brief
from typing import NamedTuple

from msgspec.structs import replace

from lobby.contract import BadDraw, Event
from orbit.rules import heap
from orbit.rules.cards import CARDS
from orbit.rules.crew import abilities
from orbit.rules.ending import end_turn
from orbit.rules.events import event
from orbit.rules.income import levy, pay_for_jam
from orbit.rules.state import State


class Risk(NamedTuple):
    """The next card jams the bay with the chance `jam / of`."""

    jam: int
    of: int
    repellable: int  # further cards that would jam, but for the lasers
    reshuffle: bool


@cache
def _fleet(corporation: str, lasers: int) -> tuple[list[int], list[int]]:
    """The heap's slots of the freighters that these lasers cannot repel, and of those they can."""
    cards = [c for c in CARDS.values() if c.type == "freighter" and c.corporation == corporation]
    return (
        [heap.SLOTS[card.id] for card in cards if not card.yields_to(lasers)],
        [heap.SLOTS[card.id] for card in cards if card.yields_to(lasers)],
    )


def jam_risk(state: State) -> Risk:
    source = state.next_pile
    lasers = abilities(state.seats[state.active].crew).lasers
    jam = repellable = 0
    for corporation in state.corporations:
        too_strong, weak = _fleet(corporation, lasers)
        for slot in too_strong:
            jam += source[slot]
        for slot in weak:
            repellable += source[slot]
    return Risk(jam, sum(source), repellable, not any(state.pile))


def risks_after_waiting(state: State) -> tuple[Risk, Risk | None]:
    """The jam risk once the waiting freighter is repelled, and once it has docked with no jam."""
    repelled = jam_risk(state.discarded([state.waiting]))
    if would_jam(state, state.waiting):
        return repelled, None
    return repelled, jam_risk(replace(state, bay=(*state.bay, state.waiting)))


def would_jam(state: State, freighter: str) -> bool:
    return CARDS[freighter].corporation in state.corporations


def reveal(state: State, events: list[Event]) -> State:
    if not any(state.pile):
        state = replace(state, pile=state.discard, discard=heap.EMPTY)
        events.append(event("reshuffle", cards=sum(state.pile)))
    return replace(state, phase="drawing", revealed=True)


def draw(state: State, item: str) -> tuple[State, list[Event]]:
    """Chance turns up this card. Raises `BadDraw`."""
    if state.phase != "drawing":
        raise BadDraw("No card is to be drawn now.")
    if not isinstance(item, str) or not heap.holds(state.pile, item):
        raise BadDraw(f"The pile holds no {brief(item)}.")
    card = CARDS[item]
    state = replace(state, phase="docking", pile=heap.removed(state.pile, item))
    shown = event("reveal", seat=state.active, card=item, pile=sum(state.pile), to="bay")
    events = [shown]
    if card.type == "mission":
        shown["to"] = "missions"
        events.append(event("new_mission", card=item))
        return replace(state, missions=(*state.missions, item)), events
    if card.type == "levy":
        shown["to"] = "levy"
        return levy(state, card, events), events
    if card.yields_to(abilities(state.seats[state.active].crew).lasers):
        shown["to"] = "waiting"
        return replace(state, phase="waiting", waiting=item), events
    if card.type == "freighter" and would_jam(state, item):
        shown["to"] = "jam"
        return _jam(state, item, events), events
    return replace(state, bay=(*state.bay, item)), events


def repel(state: State, events: list[Event]) -> State:
    lasers = abilities(state.seats[state.active].crew).lasers
    events.append(event("repel", seat=state.active, card=state.waiting, lasers=lasers))
    state = state.discarded([state.waiting]).counted(state.active, "repelled")
    return replace(state, phase="docking", waiting="")


def dock(state: State, events: list[Event]) -> State:
    freighter = state.waiting
    jams = would_jam(state, freighter)
    events.append(event("dock", seat=state.active, card=freighter, jams=jams))
    state = replace(state, phase="docking", waiting="")
    return _jam(state, freighter, events) if jams else replace(state, bay=(*state.bay, freighter))


def _jam(state: State, freighter: str, events: list[Event]) -> State:
    lost, corporation = [*state.bay, freighter], CARDS[freighter].corporation
    events.append(
        event("jam", seat=state.active, card=freighter, corporation=corporation, cards=lost)
    )
    state = replace(state.discarded(lost), bay=()).counted(state.active, "jams")
    return end_turn(pay_for_jam(state, events), events)
