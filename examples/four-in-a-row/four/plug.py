"""The contract, filled in. All that is not here takes its default."""

from random import Random

import msgspec

from four import rules
from four.rules import State
from lobby.contract import BadOptions, Clock, Game, Info, Json, Level, Move, Mover, Options


class Four(Game[State]):
    info = Info(
        slug="four",
        name="Four in a row",
        hall="The grid",
        tagline="Drop discs, and be the first with four in a line.",
        defaults={"players": 2},
        switches=(),
        clocks=(Clock("clock", "Time for a move", choices=(10, 30, 60), default=30),),
        levels={"random": "Drops its disc anywhere.", "alert": "Sees a line of three."},
        level_labels={"random": "Dreamer", "alert": "Watchful"},
        max_players=2,
    )

    play = staticmethod(rules.play)

    def start(self, options: Options) -> State:
        if type(options.get("players")) is not int or options["players"] != 2:
            raise BadOptions('"players" must be 2.')
        return State()

    def to_move(self, state: State) -> Mover:
        return state.seat if state.open_columns else None

    def legal(self, state: State) -> list[Move]:
        return [{"column": column} for column in state.open_columns]

    def view(self, state: State) -> Json:
        return {"columns": state.columns, "rows": rules.ROWS, "open": state.open_columns}

    def scores(self, state: State) -> list[int]:
        return [int(state.winner == seat) for seat in (0, 1)]

    def dump(self, state: State) -> bytes:
        return msgspec.json.encode(state)

    def load(self, data: bytes, state_format: int) -> State:
        return msgspec.json.decode(data, type=State)

    def choose(self, state: State, level: Level, rng: Random) -> Move:
        columns = state.open_columns
        urgent = [
            column
            for seat in (state.seat, 1 - state.seat)
            for column in columns
            if level == "alert" and rules.wins(state, seat, column)
        ]
        return {"column": urgent[0] if urgent else rng.choice(columns)}
