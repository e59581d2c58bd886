"""Recognising a game that is won. Values in coins keep growing past the goal; a win does not."""

from orbit.computer.judge import Judge
from orbit.rules import State
from orbit.rules.cards import CARDS, without_one
from orbit.rules.crew import abilities
from orbit.rules.numbers import DOCKMASTER_COINS


def wins_by_stopping(state: State, judge: Judge, cards: tuple[str, ...]) -> bool:
    """Whether these cards and the missions they allow win this turn, whatever followers take."""
    if state.active != len(state.seats) - 1:
        return False
    holding, left = judge.holding, state.bay
    for card in cards:
        holding, left = judge.taking(holding, CARDS[card]), without_one(left, card)
    while done := judge.after_missions(holding):
        holding = max(done, key=lambda each: each.vp)
    if not (judge.position.last_round or judge.ends_game(holding)):
        return False
    return all(_most_vp(state, rival, left) < holding.vp for rival in range(state.active))


def _most_vp(state: State, follower: int, bay: tuple[str, ...]) -> int:
    seat = state.seats[follower]
    coins = seat.coins + DOCKMASTER_COINS * abilities(seat.crew).dockmasters
    cards = [CARDS[card] for card in bay]
    return seat.vp + max(
        (card.vp for card in cards if state.cost(follower, card) <= coins), default=0
    )
