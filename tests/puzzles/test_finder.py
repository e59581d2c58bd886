from collections import Counter
from dataclasses import replace
from io import StringIO
from random import Random

import pytest
from django.core.management import CommandError, call_command

from lobby.contract.puzzles import Theme
from lobby.records.puzzles import finder
from lobby.records.puzzles.format import Kind, read
from lobby.records.puzzles.mix import Mix
from tests.puzzles.helpers import COUNT, TINY, ship, state_of
from tests.tiny.master import TinyMaster
from tests.tiny.plug import Tiny
from tests.tiny.puzzles import TinyPuzzles
from tests.tiny.rules import KEEP


@pytest.mark.parametrize(
    ("chances", "legal", "solutions"),
    [
        ([0.6, 0.5], 2, 1),
        ([0.6, 0.501], 2, 0),
        ([0.6, 0.58, 0.48], 8, 2),
        ([0.6, 0.58, 0.49], 8, 0),  # only one of the two is far enough ahead
        ([0.6, 0.58, 0.48], 6, 0),  # a third of all moves
        ([0.6, 0.54, 0.3], 40, 0),  # two moves, but not equally good
        ([0.6] * 5 + [0.1], 40, 0),
        ([0.6, 0.6, 0.6], 40, 0),  # no other move was searched
        ([0.2, 0.0], 2, 0),
    ],
)
def test_solutions_are_few_and_clearly_ahead(chances, legal, solutions):
    ranked = [({"n": n}, chance) for n, chance in enumerate(chances)]
    assert len(finder.clearly_best(ranked, legal, finder.MARGIN)) == solutions


class Unsure(TinyMaster):
    """At one effort, it finds all moves level."""

    def __init__(self, at):
        self.at, self.asked = at, []

    def weigh(self, state, effort, rng, played=None):
        self.asked.append(effort)
        weighing = super().weigh(state, effort, rng)
        level = [replace(each, chances=[0.5, 0.5]) for each in weighing.moves]
        return replace(weighing, moves=level) if effort == self.at else weighing


@pytest.mark.parametrize(
    ("at", "asked"),
    [("glance", 1), ("full", 2), ("deep", 3), (None, 3)],
)
def test_each_effort_must_agree_before_the_next_is_spent(made, monkeypatch, at, asked):
    monkeypatch.setattr(Tiny, "puzzles", TinyPuzzles())
    monkeypatch.setattr(Tiny, "master", Unsure(at))
    dumped = TINY.dump(state_of(TINY, made[0].position))
    idea = finder.search_dumped(TINY, dumped, Mix(Counter()), Random(0))
    verdict = idea and finder.confirm_dumped(TINY, dumped, idea, Random(0))
    assert TINY.master.asked == ["glance", "full", "deep"][:asked]
    assert verdict == (None if at else made[0].verdict)
    assert made[0].verdict.solutions == [KEEP]


def test_a_set_takes_no_answer_that_would_pay_to_guess():
    stop, go = Kind("dock", "stop", False), Kind("dock", "go", False)
    mix = Mix(Counter({stop: 5, go: 2}))
    theme = Theme("dock", "", "", balanced=("stop", "go"))
    assert [mix.has_room_for(kind, theme) for kind in (stop, go)] == [False, True]


def test_a_sites_set_stays_at_most_half_greedy():
    greedy, subtle = Kind("buy", "", True), Kind("buy", "", False)
    assert Mix(Counter({greedy: 4, subtle: 5})).has_room_for(greedy, Theme("buy", "", ""))
    assert not Mix(Counter({greedy: 5, subtle: 5})).has_room_for(greedy, Theme("buy", "", ""))


def test_a_made_set_has_four_themes_or_more(made):
    assert len({puzzle.position.id(TINY) for puzzle in made}) == COUNT
    assert len({puzzle.verdict.kind.theme for puzzle in made}) >= 4


def make(**options):
    call_command("make_puzzles", "tiny", stdout=StringIO(), **options)


def test_an_interrupted_run_goes_on_to_the_same_set(made, master, monkeypatch, tmp_path):
    file = tmp_path / "set"
    ship(monkeypatch, file, [])
    with pytest.raises(CommandError, match="5 games were too few"):
        make(count=COUNT, games=5)
    assert 0 < len(read(file)) < COUNT
    make(count=COUNT)
    assert read(file) == made


def test_a_file_that_is_no_set_is_left_alone(master, monkeypatch, tmp_path):
    monkeypatch.setattr(Tiny, "puzzles", TinyPuzzles())
    file = tmp_path / "notes.txt"
    file.write_text("mine")
    with pytest.raises(CommandError, match="Cannot use"):
        make(file=file)
    assert file.read_text() == "mine"


def test_the_commands_say_what_a_game_lacks(monkeypatch):
    with pytest.raises(CommandError, match="has no puzzles"):
        call_command("puzzles", "tiny")
    monkeypatch.setattr(Tiny, "puzzles", TinyPuzzles())
    with pytest.raises(CommandError, match="master"):
        make()
