"""The second and third part of a turn: the active seat takes cards, and then the others follow."""

from msgspec.structs import replace

from lobby.contract import Event
from orbit.rules.cards import CARDS, without_one
from orbit.rules.crew import abilities
from orbit.rules.ending import end_turn
from orbit.rules.events import EMPTY_BAY_SKIP_MS, event
from orbit.rules.income import pay_for_bay
from orbit.rules.missions import doable
from orbit.rules.numbers import TAKES
from orbit.rules.state import State


def takes_on_stopping(state: State) -> int:
    return TAKES[len(state.corporations)] + abilities(state.seats[state.active].crew).bosses


def takeable(state: State) -> list[str]:
    """The cards that the seat to move may take now, each once, in the order of the bay."""
    if not state.takes:
        return []
    mover, coins = state.mover, state.seats[state.mover].coins
    return [card for card in dict.fromkeys(state.bay) if state.cost(mover, CARDS[card]) <= coins]


def stop(state: State, events: list[Event]) -> State:
    takes = takes_on_stopping(state)
    events.append(
        event(
            "stop",
            seat=state.active,
            takes=takes,
            corporations=len(state.corporations),
            bosses=abilities(state.seats[state.active].crew).bosses,
        )
    )
    state = replace(state, phase="trading", takes=takes)
    return ask_or_skip(pay_for_bay(state, events), events)


def take(state: State, name: str, events: list[Event]) -> State:
    """The mover takes a card. `ask_or_skip` must follow."""
    card, mover, fee = CARDS[name], state.mover, state.fee(state.mover)
    seat, index = state.seats[mover], state.bay.index(name)
    amount = abilities(seat.crew).amount(card)
    extra_take = card.role == "boss" and state.phase == "trading"
    state = replace(state, bay=without_one(state.bay, name), takes=state.takes - 1 + extra_take)
    if card.type == "freighter":
        bonus = amount - card.coins
        state = state.paid(mover, amount - fee).counted(mover, "freighter_coins", amount)
        state = state.discarded([name])
    else:
        bonus = card.price - amount
        crew = tuple(sorted((*seat.crew, name)))
        seat = replace(seat, coins=seat.coins - amount - fee, crew=crew)
        state = state.with_seat(mover, seat).counted(mover, "hired")
    if fee:
        state = state.paid(state.active, fee).counted(state.active, "fee_coins", fee)
    events.append(
        event(
            "take",
            seat=mover,
            card=name,
            index=index,
            amount=amount,
            bonus=bonus,
            fee=fee,
            fee_to=state.active if fee else None,
            purses=state.purses,
            vp=seat.vp,
            lasers=abilities(seat.crew).lasers,
        )
    )
    return state


def pass_on(state: State, events: list[Event]) -> State:
    events.append(event("pass", seat=state.mover, follow=state.phase == "follow"))
    return _next_taker(state, events)


def ask_or_skip(state: State, events: list[Event]) -> State:
    """Leave the decision with the mover, unless all it could do is pass."""
    if takeable(state) or doable(state):
        return state
    if state.takes:
        events.append(_skip(state))
    return _next_taker(state, events)


def _skip(state: State) -> Event:
    skip = event("skip", seat=state.mover, follow=state.phase == "follow")
    if not state.bay:
        return skip | {"why": "empty_bay", "ms": EMPTY_BAY_SKIP_MS}
    lacks_fee = state.seats[state.mover].coins < state.fee(state.mover)
    return skip | {"why": "no_coins" if lacks_fee else "too_dear"}


def _next_taker(state: State, events: list[Event]) -> State:
    follower = (state.mover + 1) % len(state.seats)
    if follower == state.active:
        if state.bay:
            events.append(event("clear", cards=list(state.bay)))
        return end_turn(replace(state.discarded(state.bay), bay=()), events)
    if state.phase == "trading" and state.bay:
        events.append(event("follow", seat=state.active))
    state = replace(state, phase="follow", mover=follower, takes=1)
    return ask_or_skip(pay_for_bay(state, events), events)
