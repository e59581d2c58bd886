"""Coins that come and go without a card being taken: levies, dockmasters and scavengers."""

from lobby.contract import Event
from orbit.rules.cards import Card
from orbit.rules.crew import abilities
from orbit.rules.events import event
from orbit.rules.numbers import (
    DOCKMASTER_BAY,
    DOCKMASTER_COINS,
    LEVY_BONUS,
    LEVY_FROM,
    SCAVENGER_COINS,
)
from orbit.rules.state import State


def levy_on(coins: int) -> int:
    return coins // 2 if coins >= LEVY_FROM else 0


def levy(state: State, card: Card, events: list[Event]) -> State:
    if card.bonus == "most_lasers":
        claims = [abilities(seat.crew).lasers for seat in state.seats]
    else:
        claims = [-seat.vp for seat in state.seats]
    lost = [levy_on(coins) for coins in state.purses]
    gained = [LEVY_BONUS if claim == max(claims) else 0 for claim in claims]
    for index in range(len(state.seats)):
        state = state.paid(index, gained[index] - lost[index])
    events.append(
        event("levy", card=card.id, bonus=card.bonus, lost=lost, gained=gained, purses=state.purses)
    )
    return state.discarded([card.id])


def pay_for_jam(state: State, events: list[Event]) -> State:
    for index, seat in enumerate(state.seats):
        coins = SCAVENGER_COINS * abilities(seat.crew).scavengers
        state = _earn(state, index, coins, "scavenger", "jam", events)
    return state


def pay_for_bay(state: State, events: list[Event]) -> State:
    """What the mover earns as its time to take begins."""
    crew = abilities(state.seats[state.mover].crew)
    if len(state.bay) >= DOCKMASTER_BAY:
        coins = DOCKMASTER_COINS * crew.dockmasters
        return _earn(state, state.mover, coins, "dockmaster", "full_bay", events)
    if not state.bay and state.phase == "follow":
        coins = SCAVENGER_COINS * crew.scavengers
        return _earn(state, state.mover, coins, "scavenger", "empty_bay", events)
    return state


def _earn(state: State, seat: int, coins: int, role: str, why: str, events: list[Event]) -> State:
    if not coins:
        return state
    state = state.paid(seat, coins)
    events.append(event("income", seat=seat, role=role, why=why, coins=coins, purses=state.purses))
    return state
