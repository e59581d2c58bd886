"""What is said on a puzzle's moves, checked against the table's view and by trying the pile."""

import re

import pytest

from borgo.puzzles import words
from borgo.puzzles.facts import facts
from borgo.puzzles.themes import theme_of
from borgo.rules import turn
from borgo.rules.moves import Move, read_move
from borgo.rules.view import OPEN, STUCK
from lobby.puzzles import stock
from lobby.puzzles.judging import Judge
from tests.borgo.boards import GAME, board, regions
from tests.borgo.test_advice import Facts
from tests.puzzles.helpers import shipped_with_states

NAMES = ["Ada", "Bea", "Cleo"]


def finishing_tiles(state, area):
    """Tries each tile of the pile, in each place beside the region."""
    gaps = state.land.region(area).gaps

    def finishes(kind):
        places = (place for place in state.land.places(kind) if place[0] in gaps)
        laid = (turn.advance(state, Move(*place, None))[0] for place in places)
        return any(after.land.region(area).finished for after in laid)

    pile = GAME.pile(state)
    return sum(pile.count(kind) for kind in set(pile) if finishes(kind))


def is_true(fact, seen):
    me, after = seen.mover, seen.after
    holder = me if fact.seat is None else fact.seat
    held = [each for each in regions(after) if each.type == fact.region and holder in each.leaders]
    match fact.why:
        case "gift":
            own = (event for event in seen.scored if fact.seat in event["seats"])
            return fact.seat != me and sum(event["points"] for event in own) == fact.points
        case "last_figure":
            return seen.move["figure"] is not None and after["free"][me] == 0
        case "stuck":
            return any(region.state == STUCK for region in held)
        case "ready" | "invite" | "starve":
            counts = (finishing_tiles(seen.state, r.areas[0]) for r in held if r.state == OPEN)
            return fact.number in counts
    return seen.bear_out(fact)


def test_all_that_is_said_on_solutions_and_wrong_moves_is_true():
    said = set()
    for puzzle, state in shipped_with_states("borgo"):
        view, ranked = GAME.view(state), [move for move, _chance in puzzle.verdict.chances]
        for move in (ranked[0], ranked[len(puzzle.verdict.solutions)], ranked[-1]):
            seen = Facts(state, view, move)
            for fact in facts(state, read_move(state, move)):
                assert is_true(fact, seen), (puzzle.position.id(GAME), move, fact)
                text = words.sentence(fact, NAMES, seen.after["left"])
                numbers = {fact.points, fact.number, seen.after["left"], 9}
                assert set(map(int, re.findall(r"\d+", text))) <= numbers
                assert (fact.seat is None) or NAMES[fact.seat] in text
                said.add(fact.why)
    assert said >= {"finish", "gift", "farm", "sneak", "ready", "starve", "invite", "last_figure"}


def test_a_solutions_explanation_begins_with_its_theme():
    for puzzle, state in shipped_with_states("borgo"):
        theme, move = puzzle.verdict.kind.theme, puzzle.verdict.solutions[0]
        fact = next(
            each for each in facts(state, read_move(state, move)) if theme_of(each) == theme
        )
        names = NAMES[: state.options.players]
        told = GAME.puzzles.explain(state, move, names, theme)
        assert told[0] == words.sentence(fact, names, len(GAME.pile(state)))


@pytest.mark.parametrize(
    ("wrong", "solution", "told"),
    [
        ((2, 0, 3, None), (2, 0, 3, 1), "The tile lies well, but it needs a figure."),
        ((2, 0, 3, 1), (2, 0, 3, None), "The tile lies well, but the figure is better kept."),
        ((0, 1, 2, None), (2, 0, 3, None), "You could finish a region now, and score it."),
        ((0, 1, 2, 0), (0, 1, 2, 1), "The tile lies well, but the figure stands in the wrong"),
    ],
)
def test_a_wrong_move_is_told_what_it_lacks(wrong, solution, told):
    state = board("E1:a0 F0").draw("E").state
    move, right = (
        dict(zip(("x", "y", "rot", "figure"), each, strict=True)) for each in (wrong, solution)
    )
    assert GAME.puzzles.fault(state, move, [right], NAMES[:2], "finish").startswith(told)


def test_the_greediest_moves_score_the_most_and_are_all_moves_where_none_scores():
    state = board("E1:a0 F0", in_hand=0).draw("E").state
    assert GAME.puzzles.greediest(state) == [{"x": 2, "y": 0, "rot": 3, "figure": None}]
    state = board("E1:a0 F0").draw("U").state
    assert GAME.puzzles.greediest(state) == GAME.legal(state)


def test_a_twin_of_a_solution_solves(db):
    """A straight road or a villa looks the same after half a turn."""
    puzzles = stock.offered(GAME).order_by("pk")
    judge = Judge(next(each for each in puzzles if each.position.draws[-1] in "BUFG"))
    solution = judge.puzzle.verdict.solutions[0]
    twins = [solution | {"rot": solution["rot"] + 2, "figure": n} for n in (None, 0, 1, 2)]
    same = GAME.fingerprint(judge.solution().step.state)

    def is_same(move):
        try:
            return GAME.fingerprint(GAME.play(judge.state, move)[0]) == same
        except ValueError:
            return False

    twin = next(filter(is_same, twins))
    assert twin not in GAME.legal(judge.state)
    assert judge.judge(twin).is_right
