"""A claim is a sentence's pattern with a check that plays on by the rules to see if it is true."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache

from msgspec.structs import replace

from orbit.rules import State, heap
from tests.orbit.helpers import GAME, take

CLAIMS = {}
PLENTY = 50  # coins


@dataclass
class Said:
    text: str
    state: State | None = None
    you: int | None = None
    card: str = ""
    place: str = ""
    move: dict | None = None
    plan: list | None = None
    counsel: dict | None = None

    @property
    def own(self):
        return self.state.seats[self.you]


def claim(*sentences):
    """In a sentence `#` is a number, `*` any words, and `(s)` a plural. The check gets # and *."""

    def register(check):
        for sentence in sentences:
            pattern = re.escape(sentence).replace(r"\(s\)", "s?")
            pattern = pattern.replace(r"\#", r"(\d+)").replace(r"\*", "(.+)")
            CLAIMS[re.compile(pattern)] = check
        return check

    return register


@cache
def parse(text):
    """The sentence's pattern, and the values in it."""
    matches = [match for pattern in CLAIMS if (match := pattern.fullmatch(text))]
    assert matches, f"No claim checks this sentence: {text}"
    found = max(matches, key=lambda match: len(match.re.pattern))
    return found.re, [int(part) if part.isdigit() else part for part in found.groups()]


def after(state, *moves):
    for move in moves:
        state, _events = GAME.play(state, {"do": move} if isinstance(move, str) else move)
    return state


def happens(kind, events):
    return any(event["type"] == kind for event in events)


def idle_step(state):
    """A move that takes nothing, and adds to the bay only where a turn needs its first card."""
    if state.phase == "drawing":
        return GAME.draw(state, GAME.pile(state)[0])[0]
    if state.phase == "docking":
        return after(state, "stop" if state.revealed else "reveal")
    return after(state, "repel" if state.phase == "waiting" else "pass")


@lru_cache(maxsize=256)
def time_to_take(state, seat):
    """The state in which the seat is asked to take from this bay, if nobody takes before it."""
    turn = state.turns
    while state.turns == turn and state.phase != "over":
        if state.mover == seat and state.phase in ("trading", "follow"):
            return state
        state = idle_step(state)
    return None


def can_take(state, seat, card):
    asked = time_to_take(state, seat)
    return asked is not None and take(card) in GAME.legal(asked)


def taking(state, seat, card):
    """The event of the seat taking the card, with coins to spare."""
    return GAME.play(time_to_take(state.paid(seat, PLENTY), seat), take(card))[1][0]


@lru_cache(maxsize=256)
def gets_turn(state, seat, ended=0):
    """Whether the seat docks or trades again, once so many turns have ended."""
    while state.phase != "over":
        if state.active == seat and state.phase != "follow" and state.turns >= ended:
            return True
        state = idle_step(state)
    return False


def as_active(state, seat):
    return replace(state, active=seat, mover=seat, phase="docking", waiting="", takes=0)


def joined_by(state, seat, *persons):
    own = state.seats[seat]
    return state.with_seat(seat, replace(own, crew=tuple(sorted((*own.crew, *persons)))))


def lacks(state, seat, mission):
    """How many androids the seat needs for the mission to be a legal move."""
    state = replace(as_active(state, seat), missions=(mission,))
    for count in range(4):
        moves = GAME.legal(joined_by(state, seat, *["android-1"] * count))
        if any(move["do"] == "mission" for move in moves):
            return count
    raise AssertionError(f"Three androids do not do {mission}.")


def may_repel(state, seat, freighter):
    state = replace(as_active(state, seat), pile=heap.added(heap.EMPTY, [freighter]))
    return {"do": "repel"} in GAME.legal(GAME.draw(after(state, "reveal"), freighter)[0])


@lru_cache(maxsize=16)
def next_cards(state):
    """Of all cards that could come next: how many jam, would jam if docked, and there are."""
    drawing = after(state, "reveal")
    pile, jam, repellable = GAME.pile(drawing), 0, 0
    for card in {card for card in pile if card.split("-")[0] in state.corporations}:
        drawn, events = GAME.draw(drawing, card)
        jam += pile.count(card) * happens("jam", events)
        if drawn.waiting:
            repellable += pile.count(card) * happens("jam", GAME.play(drawn, {"do": "dock"})[1])
    return jam, repellable, len(pile)


def risk(state):
    jam, _repellable, count = next_cards(state)
    return Fraction(jam, count)
