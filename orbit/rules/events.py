"""Events, and how long the table shows each at normal tempo."""

from typing import Final

from lobby.contract import Event

SHOWING_MS: Final = {
    "reshuffle": 1200,
    "reveal": 500,
    "new_mission": 1400,
    "levy": 2200,
    "repel": 700,
    "dock": 300,
    "jam": 1400,
    "income": 600,
    "stop": 400,
    "take": 750,
    "mission": 1600,
    "follow": 0,
    "pass": 350,
    "skip": 700,
    "clear": 350,
    "last_round": 1600,
    "turn": 450,
    "end": 600,
}
EMPTY_BAY_SKIP_MS: Final = 250  # up to five in a row, and plain to see


def event(kind: str, **facts: object) -> Event:
    return {"type": kind, "ms": SHOWING_MS[kind], **facts}
