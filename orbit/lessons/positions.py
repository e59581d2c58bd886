"""The lessons' positions: crews are dealt from the pile, and the turn is played by the rules."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from orbit import rules
from orbit.rules import Seat, State, heap
from orbit.rules.cards import CARDS

RIVALS: Final = ("Juno",)  # the texts name her too

_OPTIONS: Final = {"players": 2, "need_mission": False, "scenario": "normal", "without": []}


def seat(coins: int, *cards: str) -> Seat:
    """A seat with these persons and done missions."""
    crew = sorted(card for card in cards if CARDS[card].type == "person")
    return Seat(coins, tuple(crew), tuple(card for card in cards if card not in crew))


def turn(
    first: Seat,
    second: Seat,
    *,
    turns: int = 0,
    missions: Sequence[str] = (),
    revealed: Sequence[str] = (),
    then: Sequence[str] = (),
) -> State:
    """After so many turns, the next has revealed these cards and made the plain moves `then`."""
    state, seats = rules.start(_OPTIONS), (first, second)
    pile = state.pile
    for card in (*missions, *(card for each in seats for card in each.crew + each.missions)):
        pile = heap.removed(pile, card)
    state = replace(
        state,
        seats=seats,
        pile=pile,
        missions=tuple(missions),
        turns=turns,
        active=turns % 2,
        mover=turns % 2,
    )
    for card in revealed:
        state, _ = rules.draw(rules.play(state, {"do": "reveal"})[0], card)
    for name in then:
        state, _ = rules.play(state, {"do": name})
    return state
