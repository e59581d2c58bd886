"""The rules' cards, states and moves, as the core has them."""

import struct
from functools import cache, lru_cache
from typing import Final

import numpy as np

from lobby.contract import Move
from orbit.master.core import layout
from orbit.master.core.layout import Array
from orbit.rules import State
from orbit.rules.cards import CARDS, CORPORATIONS, MISSION_ROLES, Card
from orbit.rules.heap import IDS, SLOTS

_PHASES: Final = ("docking", "drawing", "waiting", "trading", "follow", "over")
_TYPES: Final = ("freighter", "person", "mission", "levy")
_PLAIN_MOVES: Final = ("reveal", "stop", "repel", "dock", "pass")
_MISSIONS: Final = [card for card in IDS if CARDS[card].type == "mission"]
_VOLUNTEERS: Final = [next(c for c in IDS if CARDS[c].role == role) for role in MISSION_ROLES]
_MISSION_BITS: Final = {card: 1 << index for index, card in enumerate(_MISSIONS)}
_MISSION_SLOTS: Final = [(SLOTS[card], bit) for card, bit in _MISSION_BITS.items()]
_COLUMNS: Final = {role: column for column, role in enumerate(MISSION_ROLES)} | {
    "guard": layout.LASERS,
    "mercenary": layout.LASERS,
    "boss": layout.BOSSES,
    "broker": layout.BROKERS,
    "dockmaster": layout.DOCKMASTERS,
    "scavenger": layout.SCAVENGERS,
    "most_lasers": layout.LASERS,
    "fewest_vp": layout.VP,
}
_NEVER_REPELLED: Final = 127
# The fields of `layout.STATE`, in its order.
_STATE: Final = struct.Struct(
    f"@q{layout.SEATS + 1}h14b{layout.MAX_BAY}s{layout.KINDS}s{layout.KINDS}s"
    f"{layout.SEATS * layout.COLUMNS}s0q"
)


def _column(card: Card) -> int:
    if card.role == "trader":
        return int(layout.TRADERS + CORPORATIONS.index(card.corporation))
    return int(_COLUMNS.get(card.role or card.bonus, 0))


@cache
def card_table() -> Array:
    cards, missions = [CARDS[card] for card in IDS], [CARDS[card] for card in _MISSIONS]
    table = np.zeros(1, layout.CARDS)
    table["type"] = [_TYPES.index(card.type) for card in cards]
    table["corporation"] = [
        CORPORATIONS.index(card.corporation) if card.type == "freighter" else 0 for card in cards
    ]
    table["coins"] = [card.coins for card in cards]
    table["defence"] = [card.defence or _NEVER_REPELLED for card in cards]
    table["price"] = [card.price for card in cards]
    table["vp"] = [card.vp for card in cards]
    table["column"] = [_column(card) for card in cards]
    table["strength"] = [card.lasers or 1 for card in cards]
    table["mission"] = [missions.index(card) if card in missions else 0 for card in cards]
    table["copies"] = [card.count for card in cards]
    table["mission_card"] = [SLOTS[card.id] for card in missions]
    table["needs"] = [[card.needs.count(role) for role in MISSION_ROLES[:-1]] for card in missions]
    table["size"] = [len(card.needs) for card in missions]
    table["volunteer"] = [SLOTS[card] for card in _VOLUNTEERS]
    return table


@lru_cache(maxsize=1024)
def _crew(persons: tuple[str, ...], missions: tuple[str, ...]) -> bytes:
    columns = [0] * layout.COLUMNS
    for person in map(CARDS.__getitem__, persons):
        columns[_column(person)] += person.lasers or 1
    columns[layout.VP] = sum(CARDS[card].vp for card in (*persons, *missions))
    columns[layout.DONE] = len(missions)
    return bytes(columns)


def encode(state: State) -> Array:
    """An array of one `layout.STATE`."""
    seats, corporations = len(state.seats), state.corporations
    packed = _STATE.pack(
        seats,
        *state.purses,
        *[0] * (layout.SEATS - seats),
        state.turns,
        state.options.need_mission,
        _PHASES.index(state.phase),
        state.active,
        state.mover,
        state.revealed,
        SLOTS.get(state.waiting, 0),
        state.takes,
        state.last_round,
        sum([_MISSION_BITS[card] for card in state.missions]),
        sum([bit for slot, bit in _MISSION_SLOTS if state.pile[slot]]),
        sum([1 << CORPORATIONS.index(corporation) for corporation in corporations]),
        len(corporations),
        sum(state.pile),
        len(state.bay),
        bytes([SLOTS[card] for card in state.bay]),
        bytes(state.pile),
        bytes(state.discard),
        b"".join([_crew(seat.crew, seat.missions) for seat in state.seats]),
    )
    return np.frombuffer(bytearray(packed), layout.STATE)


def decode_move(code: int) -> Move:
    """The move as `rules.legal` lists it."""
    if code < layout.TAKE:
        return {"do": _PLAIN_MOVES[code]}
    if code < layout.DO_MISSION:
        return {"do": "take", "card": IDS[code - layout.TAKE]}
    index, given = divmod(code - int(layout.DO_MISSION), 64)
    mission = _MISSIONS[index]
    give = [card for role, card in enumerate(_VOLUNTEERS) for _ in range(given >> 2 * role & 3)]
    give += [_VOLUNTEERS[-1]] * (len(CARDS[mission].needs) - len(give))
    return {"do": "mission", "card": mission, "give": sorted(give)}
