"""Positions to test from. Lists of cards are written as one string of ids."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from lobby.contract import CHANCE
from orbit.plug import Orbit
from orbit.rules import Seat, heap
from orbit.tuning.selfplay import plain_options

GAME = Orbit()

FOUR_CORPORATIONS = "helios-c1-d1 aqua-c1-d1 flora-c1-d1 ferro-c1-d1"
ELEVEN_VP = "broker-3 dockmaster-3 scavenger-3 guard-2"


def seat(coins=3, crew="", done=""):
    return Seat(coins, tuple(sorted(crew.split())), tuple(done.split()))


def take(card):
    return {"do": "take", "card": card}


def mission(card, give):
    return {"do": "mission", "card": card, "give": give.split()}


class Table:
    """A game in a given position, played on by the test.

    With `pile`, every card that is not named anywhere lies in the discard; else in the pile.
    """

    def __init__(self, *seats, bay="", missions="", pile=None, need_mission=False, **fields):
        state = GAME.start(plain_options(len(seats)) | {"need_mission": need_mission})
        held = [card for each in seats for card in (*each.crew, *each.missions)]
        rest = state.pile
        for card in [*held, *bay.split(), *missions.split(), *(pile or "").split()]:
            assert heap.holds(rest, card), f"the box has no further {card}"
            rest = heap.removed(rest, card)
        self.state = replace(
            state,
            seats=seats,
            bay=tuple(bay.split()),
            missions=tuple(missions.split()),
            pile=rest if pile is None else heap.added(heap.EMPTY, pile.split()),
            discard=heap.EMPTY if pile is None else rest,
            revealed=bool(bay),
            mover=fields.get("active", 0),
            **fields,
        )
        self.events = []

    def play(self, *moves):
        """`events` holds those of the last move."""
        for move in moves:
            self.state, self.events = GAME.play(
                self.state, {"do": move} if isinstance(move, str) else move
            )
        return self

    def reveal(self, cards):
        for card in cards.split():
            self.play("reveal")
            self.state, drawn = GAME.draw(self.state, card)
            self.events += drawn
        return self

    def happened(self, kind):
        return [event for event in self.events if event["type"] == kind]

    @property
    def story(self):
        return [event["type"] for event in self.events]

    @property
    def coins(self):
        return self.state.purses

    @property
    def legal(self):
        return GAME.legal(self.state)

    @property
    def to_move(self):
        return GAME.to_move(self.state)

    @property
    def view(self):
        return GAME.view(self.state)

    @property
    def discard(self):
        return heap.spread(self.state.discard)


def random_game(options, seed):
    """Each state of a game of random moves, with the events that led to it.

    It favours revealing and taking, so that crews grow and the pile runs out.
    """
    rng = Random(seed)
    state, events = GAME.start(options), []
    while GAME.to_move(state) is not None:
        yield state, events
        moves = GAME.legal(state)
        weights = [1 if move["do"] in ("stop", "pass") else 3 for move in moves]
        state, events = GAME.play(state, rng.choices(moves, weights)[0])
        if GAME.to_move(state) == CHANCE:
            state, drawn = GAME.draw(state, rng.choice(GAME.pile(state)))
            events += drawn
    yield state, events


def decisions(players, seed):
    return [state for state, _events in random_game(plain_options(players), seed)][:-1]


def all_cards(state):
    held = [card for each in state.seats for card in (*each.crew, *each.missions)]
    waiting = [state.waiting] if state.waiting else []
    heaps = heap.spread(state.pile) + heap.spread(state.discard)
    return Counter([*held, *waiting, *heaps, *state.bay, *state.missions])
