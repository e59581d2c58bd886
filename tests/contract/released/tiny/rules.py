"""A card is turned up. The seat to move keeps its points, or gives them to the next seat."""

from dataclasses import dataclass, replace

from lobby.contract import (
    CHANCE,
    BadDraw,
    BadOptions,
    Event,
    IllegalMove,
    MalformedMove,
    Move,
    Mover,
    Options,
)

KEEP: Move = {"do": "keep"}
GIVE: Move = {"do": "give"}


@dataclass(frozen=True)
class State:
    pile: tuple[str, ...]  # sorted: a state never knows the order
    scores: tuple[int, ...]
    seat: int = 0
    card: str | None = None


def start(options: Options) -> State:
    players, short = options.get("players"), options.get("short")
    if type(players) is not int or not 2 <= players <= 5:
        raise BadOptions("players must be a whole number from 2 to 5")
    if not isinstance(short, bool):
        raise BadOptions("short must be true or false")
    return State(pile=tuple(sorted("123456" * (1 if short else 2))), scores=(0,) * players)


def to_move(state: State) -> Mover:
    if state.card:
        return state.seat
    return CHANCE if state.pile else None


def draw(state: State, item: str) -> tuple[State, list[Event]]:
    if state.card or item not in state.pile:
        raise BadDraw(f"{item!r} cannot be drawn now")
    pile = list(state.pile)
    pile.remove(item)
    return replace(state, pile=tuple(pile), card=item), [{"type": "drawn", "card": item}]


def play(state: State, move: object) -> tuple[State, list[Event]]:
    if not isinstance(move, dict) or not isinstance(move.get("do"), str):
        raise MalformedMove('a move is {"do": "keep"} or {"do": "give"}')
    if not state.card:
        raise IllegalMove("no card is turned up")
    if move["do"] not in ("keep", "give"):
        raise IllegalMove("a card is kept or given")
    following = (state.seat + 1) % len(state.scores)
    taker = state.seat if move["do"] == "keep" else following
    scores = list(state.scores)
    scores[taker] += int(state.card)
    after = replace(state, scores=tuple(scores), seat=following, card=None)
    return after, [{"type": "scored", "seat": taker, "points": int(state.card)}]
