"""The easy computer reveals by feel and buys what it fancies."""

from random import Random
from typing import Final

from lobby.contract import Move
from orbit import rules
from orbit.rules import State
from orbit.rules.cards import CARDS
from orbit.rules.docking import would_jam

NERVE: Final = (1.0, 0.8, 0.45, 0.25, 0.1, 0.0)  # its chance to go on, by corporations in the bay
FANCY: Final = 3.0  # the most that a whim adds to a card's appeal
PERSON_APPEAL: Final = 2.0  # on top of the vp; a freighter's appeal is its coins


def by_feel(state: State, rng: Random) -> Move:
    moves = rules.legal(state)
    if missions := [move for move in moves if move["do"] == "mission"]:
        return rng.choice(missions)
    if state.phase == "waiting":
        return {"do": "repel" if would_jam(state, state.waiting) else "dock"}
    if state.phase == "docking":
        goes_on = rng.random() < NERVE[len(state.corporations)]
        return {"do": "reveal" if goes_on else "stop"}

    def appeal(move: Move) -> float:
        card = CARDS[move["card"]]
        plain = card.coins if card.type == "freighter" else PERSON_APPEAL + card.vp
        return plain + FANCY * rng.random()

    return max((move for move in moves if move["do"] == "take"), key=appeal)
