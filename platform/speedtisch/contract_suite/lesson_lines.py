"""Every way through a lesson."""

from lobby.lessons import attempts

MOST_MOVES = 12


def lines(game, lesson, moves=(), state=None):
    """Each sequence of legal moves, with the state before its last move and the answer to that."""
    assert len(moves) < MOST_MOVES, f"{lesson.slug} does not end after {moves}"
    state = lesson.position() if state is None else state
    for move in game.legal(state):
        line = (*moves, move)
        answer = attempts.answer(game, lesson, line)
        yield line, state, answer
        if answer.verdict.outcome == "on":
            yield from lines(game, lesson, line, answer.steps[-1].state)


def ending_in(outcome, game, lesson):
    return [line for line, _, answer in lines(game, lesson) if answer.verdict.outcome == outcome]
