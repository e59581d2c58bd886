"""The sets that the games ship. Only the last test needs a master."""

import json
import subprocess
import sys
from collections import Counter
from random import Random

import pytest
from django.utils import translation

from lobby.contract import games
from lobby.records.puzzles.finder import outcome
from tests.puzzles.helpers import shipped_with_states

pytestmark = pytest.mark.parametrize("slug", ["borgo", "orbit"])

WITHOUT_NUMBA = """
import sys
sys.modules["numba"] = sys.modules["numpy"] = None
from speedtisch.cli import main
main()
"""


def test_a_set_is_large_and_varied(slug):
    game, puzzles = games()[slug], [puzzle for puzzle, _state in shipped_with_states(slug)]
    kinds = [puzzle.verdict.kind for puzzle in puzzles]
    themes = Counter(kind.theme for kind in kinds)
    assert len({puzzle.position.id(game) for puzzle in puzzles}) == len(puzzles) >= 100
    assert themes.keys() <= {theme.name for theme in game.puzzles.themes}
    assert sum(count >= 12 for count in themes.values()) >= 4
    assert 2 * sum(kind.is_greedy for kind in kinds) <= len(kinds)
    assert max(Counter(puzzle.source for puzzle in puzzles).values()) <= 2
    for theme in game.puzzles.themes:
        answers = Counter(kind.answer for kind in kinds if kind.theme == theme.name)
        balanced = [answers[answer] for answer in theme.balanced] or [0]
        assert max(balanced) - min(balanced) <= 3


def test_every_legal_move_has_a_chance_and_the_solutions_are_clearly_best(slug):
    game = games()[slug]
    for puzzle, state in shipped_with_states(slug):
        verdict, legal = puzzle.verdict, game.legal(state)
        rated = [move for move, _chance in verdict.chances]
        assert sorted(map(legal.index, rated)) == list(range(len(legal)))
        right = [chance for move, chance in verdict.chances if move in verdict.solutions]
        wrong = [chance for move, chance in verdict.chances if move not in verdict.solutions]
        assert len(right) == len(verdict.solutions)
        assert len(right) == 1 or 4 * len(right) <= len(legal)
        assert round(min(right) - max(wrong), 3) >= 0.10
        greediest = game.puzzles.greediest(state)
        assert verdict.kind.is_greedy == any(move in verdict.solutions for move in greediest)
        runner_up = rated[len(right)]
        themes = {game.puzzles.theme(state, move, runner_up) for move in verdict.solutions}
        assert themes == {verdict.kind.theme}
        assert outcome(game, state, runner_up) != outcome(game, state, rated[0])


def test_explanations_are_in_the_readers_language(slug):
    game = games()[slug]
    for puzzle, state in shipped_with_states(slug)[::6]:
        asked = state, puzzle.verdict.solutions[0], "ABC"[: len(game.scores(state))], ""
        english = game.puzzles.explain(*asked)
        with translation.override("de"):
            assert set(game.puzzles.explain(*asked)).isdisjoint(english)


def test_a_wrong_move_is_told_why_in_the_readers_language(slug):
    game = games()[slug]
    for puzzle, state in shipped_with_states(slug):
        verdict, names = puzzle.verdict, "ABC"[: len(game.scores(state))]
        for move, _chance in (verdict.chances[len(verdict.solutions)], verdict.chances[-1]):
            asked = state, move, verdict.solutions, names, verdict.kind.theme
            english = game.puzzles.fault(*asked)
            with translation.override("de"):
                assert game.puzzles.fault(*asked) not in (None, english)


def test_the_command_prints_records_without_numba_or_a_database(slug, run):
    command = [sys.executable, "-c", WITHOUT_NUMBA, "puzzles", slug]
    printed = subprocess.run(command, capture_output=True, check=True, timeout=120).stdout
    records = [json.loads(line) for line in printed.splitlines()]
    expected = [(p.verdict.solutions, p.verdict.kind.theme) for p, _ in shipped_with_states(slug)]
    assert [(record["solutions"], record["theme"]) for record in records] == expected
    status, answers = run("replay", b"\n".join(printed.splitlines()[::10]))
    assert (status, {answer["over"] for answer in answers}) == (0, {False})


def test_the_master_solves_19_in_20_on_another_seed(slug):
    """If this fails after tuning, the set must be made anew."""
    game, sample = games()[slug], shipped_with_states(slug)[::3]
    if game.master is None:
        pytest.skip("This host has no master.")
    game.master.core.prepare()
    solved = sum(
        game.choose(state, "master", Random(7)) in puzzle.verdict.solutions
        for puzzle, state in sample
    )
    assert 20 * solved >= 19 * len(sample)
