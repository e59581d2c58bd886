"""Marks, findings and sentences, from figures that are made up."""

import pytest

from lobby.contract import games
from lobby.contract.master import Weighed, Weighing
from lobby.records import analysis
from lobby.records.analysis import Decision, Step
from lobby.review import report, thinking_tasks, verdicts
from lobby.review.verdicts import Entry, Split, Verdict
from tests.tiny.master import TinyMaster
from tests.tiny.plug import Tiny
from tests.tiny.rules import GIVE, KEEP, State


def weighed(chance, lead=0, move=KEEP):
    return Weighed(move, [chance, 1 - chance], lead)


def game_of(*moves):
    """Each move is a seat, a loss and a turn."""
    return [
        Entry(number, [0.5, 0.5], [0, 0], Verdict(seat, loss, [0, 0], "good", turn, []))
        for number, (seat, loss, turn) in enumerate(moves, start=1)
    ]


@pytest.mark.parametrize(
    ("chance", "lead", "mark"),
    [
        (0.6, 5, "best"),
        (0.61, 0, "best"),
        (0.6, 4, "good"),
        (0.575, 9, "good"),
        (0.565, 0, "inaccuracy"),
        (0.535, 0, "mistake"),
        (0.475, 0, "blunder"),
    ],
)
def test_a_move_is_marked_by_its_loss_and_among_equals_by_its_lead(chance, lead, mark):
    assert verdicts.mark_of(Decision(0, [weighed(0.6, 5)], weighed(chance, lead))) == mark


def test_a_turn_gives_one_finding_and_the_costliest_comes_first():
    moves = [(0, 0.04, "a"), (0, 0.2, "a"), (0, 0.1, "a"), (1, 0.5, "b"), (0, 0.02, "c")]
    entries = game_of(*moves, (0, 0.3, "d"), (0, 0.04, "e"))
    assert verdicts.findings(entries, 0) == [6, 2, 7]
    assert verdicts.exercises(entries, 0) == [2, 6]
    assert verdicts.exercises(game_of((0, 0.04, "a"), (0, 0.05, "b")), 0) == [1, 2]


def test_a_forced_move_has_no_mark(monkeypatch):
    monkeypatch.setattr(Tiny, "master", TinyMaster())
    monkeypatch.setattr(Tiny, "legal", lambda self, state: [KEEP])
    entry = thinking_tasks.entry(games()["tiny"], Step(1, State((), (0, 0), 0, "3"), KEEP, []))
    assert (entry.verdict.mark, entry.verdict.options) == (None, [])


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        (0.1, [(1, 0.6), (2, 0.5), (3, 0.4), ("played", 0.1)]),
        (0.55, [(1, 0.6), ("played", 0.55), (3, 0.5)]),
        (0.7, [("played", 0.7), (2, 0.6), (3, 0.5)]),
    ],
)
def test_a_played_move_that_was_not_searched_takes_its_place(monkeypatch, chance, shown):
    """Of two moves with the same figures and reason, one is shown."""
    searched = [weighed(each, move=KEEP | {"n": n}) for n, each in enumerate([0.6, 0.6, 0.5, 0.4])]
    monkeypatch.setattr(analysis, "is_same_move", lambda game, state, one, other: one == other)
    master = TinyMaster()
    master.weigh = lambda *_: Weighing(searched, weighed(chance, move=GIVE))
    monkeypatch.setattr(Tiny, "master", master)
    entry = thinking_tasks.entry(games()["tiny"], Step(1, State((), (0, 0), 0, "3"), GIVE, []))
    options = entry.verdict.options
    assert [("played" if each.is_played else each.rank, each.chance) for each in options] == shown


@pytest.mark.parametrize(
    ("luck", "own", "stand_in", "others", "result", "words"),
    [
        (0.4, -0.1, 0, 0.2, 1, "Ada won more by luck (+40) than by others’ mistakes (+20)."),
        (0.2, -0.1, 0, 0.4, 1, "Ada won more by others’ mistakes (+40) than by luck (+20)."),
        (-0.2, 0, 0, 0.7, 1, "in spite of bad luck (−20)."),
        (-0.6, 0, 0, 0.1, 0, "Ada lost to bad luck (−60), not to mistakes."),
        (-0.4, -0.2, 0, 0.1, 0, "Ada lost more to bad luck (−40) than to mistakes (−20)."),
        (-0.2, -0.4, 0, 0.1, 0, "Ada lost more to mistakes (−40) than to bad luck (−20)."),
        (0.2, -0.7, 0, 0, 0, "Ada lost to mistakes (−70), not to luck (+20)."),
        (-0.1, -0.1, -0.3, 0, 0, "the computer made instead (−30)."),
        (-0.25, -0.25, 0, 0, 0, "For Ada, luck came to −25, and mistakes to −25."),
        (-0.1, -0.05, 0, 0, 0, "For Ada"),  # most of it is unexplained
        (0.4, -0.1, 0, 0.2, None, "own mistakes to −10, and the others’ to +20."),
    ],
)
def test_the_sentence_names_only_the_largest_cause(luck, own, stand_in, others, result, words):
    parts = report.in_hundredths(Split(0.5, luck, own, stand_in, others, result or 0))
    assert words in report.sentence("Ada", parts, result)
    assert sum(parts.values()) - parts["end"] == parts["end"]
