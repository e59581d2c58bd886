"""What a seat can get out of the bay. Everything is found by playing it, with the rules alone."""

from collections import Counter
from typing import NamedTuple

from lobby.contract import Move
from orbit.rules import State, draw, heap, legal, play
from orbit.rules.cards import CARDS
from orbit.rules.crew import abilities
from orbit.rules.forecast import income_due, waits_to_take
from orbit.rules.missions import payments


class Standing(NamedTuple):
    """In the order that ranks seats."""

    vp: int
    coins: int


def standing(state: State, seat: int) -> Standing:
    return Standing(state.seats[seat].vp, state.seats[seat].coins)


def still_decides(before: State, after: State) -> bool:
    """Whether the same seat is to move, in the same turn."""
    return (after.turns, after.mover) == (before.turns, before.mover) and after.phase != "drawing"


def reach(state: State) -> Standing:
    """The best standing that the seat to move can get to in this turn, with no further card."""
    known: dict[State, Standing] = {}

    def best_from(now: State) -> Standing:
        if not still_decides(state, now):
            return standing(now, state.mover)
        if now not in known:
            moves = (move for move in legal(now) if move["do"] != "reveal")
            ends = (best_from(play(now, move)[0]) for move in moves)
            known[now] = max(ends, default=standing(now, state.mover))
        return known[now]

    return best_from(state)


def improvers(state: State) -> int:
    """While docking: how many of the cards that can come next raise the vp within reach."""
    drawing, _events = play(state, {"do": "reveal"})
    now = reach(state).vp
    return sum(
        copies
        for card, copies in Counter(heap.spread(drawing.pile)).items()
        if still_decides(state, after := draw(drawing, card)[0]) and reach(after).vp > now
    )


def opened_missions(state: State, seat: int, card: str) -> list[str]:
    """The open missions that a seat's crew could pay for with this card, and cannot without."""
    if CARDS[card].type != "person":
        return []
    crew = state.seats[seat].crew
    old, new = (abilities(each).volunteers for each in (crew, tuple(sorted((*crew, card)))))
    return [each for each in state.missions if payments(new, each) and not payments(old, each)]


def can_pay(state: State, seat: int, card: str) -> bool:
    """With what its dockmasters will pay it before it takes."""
    return state.cost(seat, CARDS[card]) <= state.seats[seat].coins + income_due(state, seat)


def can_still_take(state: State, seat: int, card: str) -> bool:
    """Whether a seat has yet to take from this bay, and will have the coins for this card."""
    return waits_to_take(state, seat) and can_pay(state, seat, card)


def affordable(state: State, seat: int) -> tuple[int, int]:
    """Of the persons in the pile, how many a seat could pay for in its own turn, and all."""
    crew, coins = abilities(state.seats[seat].crew), state.seats[seat].coins
    cards = map(CARDS.__getitem__, heap.spread(state.pile))
    prices = [crew.amount(card) for card in cards if card.type == "person"]
    return sum(price <= coins for price in prices), len(prices)


def greediest(state: State) -> list[Move]:
    """By vp, whatever they cost. Where no move brings any, by coins.

    Neither stopping nor revealing brings anything by itself, so those two are usually level.
    """
    moves = legal(state)
    gains = [standing(play(state, move)[0], state.mover) for move in moves]
    brings_vp = max(gains).vp > state.seats[state.mover].vp
    amounts = [gain.vp if brings_vp else gain.coins for gain in gains]
    return [move for move, amount in zip(moves, amounts, strict=True) if amount == max(amounts)]
