"""Moves: their shape, which are legal, and playing one."""

from reprlib import repr as brief
from typing import Final, NamedTuple

from lobby.contract import CHANCE, Event, IllegalMove, MalformedMove, Move, Mover
from orbit.rules import docking, missions, trading
from orbit.rules.cards import CARDS
from orbit.rules.crew import abilities
from orbit.rules.state import State

_PLAIN: Final = {
    "reveal": docking.reveal,
    "repel": docking.repel,
    "dock": docking.dock,
    "stop": trading.stop,
    "pass": trading.pass_on,
}
_FIELDS: Final = {name: ["do"] for name in _PLAIN} | {
    "take": ["do", "card"],
    "mission": ["do", "card", "give"],
}
_ALLOWED: Final = {
    "docking": ("reveal", "stop", "mission"),
    "waiting": ("repel", "dock"),
    "trading": ("take", "mission", "pass"),
    "follow": ("take", "pass"),
}
_ALLOWED_PLAIN: Final = {
    phase: [name for name in names if name in _PLAIN] for phase, names in _ALLOWED.items()
}
_INSTEAD: Final = {
    "docking": "While docking you may reveal, stop or do a mission.",
    "waiting": "The waiting freighter must be repelled or docked first.",
    "trading": "While trading you may take a card, do a mission or pass.",
    "follow": "In the turn of another seat you may take a card or pass.",
    "drawing": "A card must be drawn first.",
    "over": "The game is over.",
}


class Action(NamedTuple):
    """A well-formed move. Moves that count as one give equal actions."""

    do: str
    card: str
    give: tuple[str, ...]


_PLAIN_ACTIONS: Final = {name: Action(name, "", ()) for name in _PLAIN}


def to_move(state: State) -> Mover:
    if state.phase == "over":
        return None
    return CHANCE if state.phase == "drawing" else state.mover


def plain_moves(state: State) -> list[str]:
    """The legal moves that name no card."""
    if state.phase == "docking" and not state.revealed:
        return ["reveal"]
    return list(_ALLOWED_PLAIN.get(state.phase, ()))


def legal(state: State) -> list[Move]:
    volunteers = abilities(state.seats[state.mover].crew).volunteers
    return [
        *({"do": name} for name in plain_moves(state)),
        *({"do": "take", "card": card} for card in trading.takeable(state)),
        *(
            {"do": "mission", "card": mission, "give": list(give)}
            for mission in missions.doable(state)
            for give in missions.payments(volunteers, mission)
        ),
    ]


def play(state: State, move: object) -> tuple[State, list[Event]]:
    """Play unchecked JSON. Raises `MalformedMove` or `IllegalMove`."""
    action = read_move(move)
    check(state, action)
    events: list[Event] = []
    if action.do in _PLAIN:
        return _PLAIN[action.do](state, events), events
    if action.do == "take":
        state = trading.take(state, action.card, events)
    else:
        state = missions.do_mission(state, action.card, action.give, events)
    return state if state.phase == "docking" else trading.ask_or_skip(state, events), events


def read_move(move: object) -> Action:
    """Raises `MalformedMove`."""
    if not isinstance(move, dict):
        raise MalformedMove('A move must be an object, such as {"do": "reveal"}.')
    do, card, give = move.get("do"), move.get("card", ""), move.get("give", [])
    if not isinstance(do, str) or do not in _FIELDS:
        raise MalformedMove(f"'do' must be one of {', '.join(_FIELDS)}.")
    if len(move) == 1 and do in _PLAIN_ACTIONS:
        return _PLAIN_ACTIONS[do]
    for field in move:
        if field not in _FIELDS[do]:
            raise MalformedMove(f"The move '{do}' has no field {brief(field)}.")
    for field in _FIELDS[do]:
        if field not in move:
            raise MalformedMove(f"The move '{do}' needs the field '{field}'.")
    if not isinstance(card, str):
        raise MalformedMove("'card' must be the id of a card, as a string.")
    if not isinstance(give, list) or not all(isinstance(person, str) for person in give):
        raise MalformedMove("'give' must be a list of the ids of persons, as strings.")
    return Action(do, card, tuple(sorted(give)))


def check(state: State, action: Action) -> None:
    """Raises `IllegalMove`."""
    if action.do not in _ALLOWED.get(state.phase, ()):
        raise IllegalMove(f"You cannot play '{action.do}' now. {_INSTEAD[state.phase]}")
    if action.do == "stop" and not state.revealed:
        raise IllegalMove("You cannot stop before you have revealed a card.")
    if action.do == "take":
        _check_take(state, action.card)
    if action.do == "mission":
        _check_mission(state, action.card, action.give)


def _check_take(state: State, card: str) -> None:
    if card not in state.bay:
        raise IllegalMove(f"The bay holds no {brief(card)}.")
    if not state.takes:
        raise IllegalMove("You may take no more cards in this turn.")
    cost, coins = state.cost(state.mover, CARDS[card]), state.seats[state.mover].coins
    if cost > coins:
        fee = " with the fee" if state.fee(state.mover) else ""
        raise IllegalMove(f"'{card}' costs {cost} coins{fee}, and you have {coins}.")


def _check_mission(state: State, mission: str, give: tuple[str, ...]) -> None:
    if mission not in state.missions:
        raise IllegalMove(f"{brief(mission)} is not an open mission.")
    if give not in missions.payments(abilities(state.seats[state.mover].crew).volunteers, mission):
        raise IllegalMove(
            f"'{mission}' needs exactly these from your crew, or an android for any of them: "
            f"{', '.join(CARDS[mission].needs)}."
        )
