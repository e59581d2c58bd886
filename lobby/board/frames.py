"""States as the `Frame`s that `lobby/static/lobby/board/board.js` and the replay show."""

from typing import Any

from lobby.board.playing import Step
from lobby.contract import CHANCE, Game, Json


def of_step(game: Game[Any], step: Step, seq: int = 0, cause: str = "person") -> Json:
    """The table after a step, with the row that animates and logs it."""
    mover = game.to_move(step.state)
    return {
        "row": row_of(step, seq, cause),
        "view": game.view(step.state),
        "scores": game.scores(step.state),
        "to_move": None if mover == CHANCE else mover,
        "draw_due": mover == CHANCE,
    }


def row_of(step: Step, seq: int = 0, cause: str = "person") -> Json:
    return {"seq": seq, "seat": step.seat, "cause": cause, "move": step.move, "events": step.events}


def of_state(game: Game[Any], state: Any) -> Json:
    """A position on its own, with nothing to log."""
    return of_step(game, Step(state, None, None, [], []))
