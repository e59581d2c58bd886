"""What Speedborgo's lessons say of every legal move, held against the events of that move."""

import re

import pytest

from lobby.contract import games
from speedtisch.contract_suite.lesson_lines import lines

GAME = games()["borgo"]


class Facts:
    def __init__(self, line, step):
        laid = step.events[0]
        self.is_second = len(line) == 2
        self.cell, self.rot, self.on = (laid["x"], laid["y"]), laid["rot"], laid["on"]
        self.scored = [event for event in step.events if event["type"] == "scored"]
        self.final = step.state.final_scores()

    def points(self, seat, region):
        own = (each for each in self.scored if seat in each["seats"] and each["region"] == region)
        return sum(each["points"] for each in own)

    @property
    def field(self):
        return self.points(0, "field")

    @property
    def faces_the_gap(self):
        return (self.cell, self.rot) in {((0, -2), 1), ((2, -2), 3)}


# By lesson: words of an answer, its outcome, when it is true, and the numbers that it must name.
CLAIMS = {
    "tiles": [
        ("Road meets road", "right", lambda f: f.cell in {(1, 0), (-1, 0)}),
        ("does not meet the old", "wrong", lambda f: f.cell not in {(1, 0), (-1, 0)}),
    ],
    "figures": [
        ("is yours", "right", lambda f: f.on == "borgo" and not f.scored),
        ("Lucia’s already", "wrong", lambda f: f.scored and [f.points(1, "borgo")]),
        ("on the road", "wrong", lambda f: f.on == "road" and not f.scored),
        ("no figure. So", "wrong", lambda f: f.on is None and not f.scored),
    ],
    "borgos": [
        ("comes home", "right", lambda f: f.points(0, "borgo") == 10 and [4, 1, 2, 10]),
        ("Lucia’s borgo", "wrong", lambda f: f.points(1, "borgo") == 4 and [4]),
        ("starts a new", "wrong", lambda f: not f.scored and f.cell not in {(2, -1), (0, 2)}),
    ],
    "villas": [
        ("for the road", "right", lambda f: [f.points(0, "villa"), f.points(0, "road")]),
        ("eighth neighbour", "wrong", lambda f: not f.points(0, "villa")),
        ("still open", "wrong", lambda f: f.on == "road" and len(f.scored) == 1),
        ("had no figure", "wrong", lambda f: f.on is None and f.points(0, "villa") == 9),
    ],
    "farmers": [
        ("you win", "right", lambda f: f.final[0] > f.final[1] and [3, f.field, *f.final]),
        ("only 1", "wrong", lambda f: f.field == 3 and [1, 3, *f.final]),
        ("no finished", "wrong", lambda f: f.on == "field" and not f.field and f.final),
        ("is no farmer", "wrong", lambda f: f.on == "road" and f.final),
        ("set no farmer", "wrong", lambda f: f.on is None and f.final),
    ],
    "sneaking": [
        ("the same gap", "on", lambda f: f.faces_the_gap and f.on == "borgo"),
        ("right place", "wrong", lambda f: f.faces_the_gap and f.on is None),
        ("does not open", "wrong", lambda f: not f.faces_the_gap and not f.scored),
        ("for her", "wrong", lambda f: not f.points(0, "borgo") and [f.points(1, "borgo")]),
        ("still apart", "wrong", lambda f: f.is_second and f.cell != (1, -2)),
        ("both get", "right", lambda f: f.points(0, "borgo") == f.points(1, "borgo") and [16]),
    ],
}


@pytest.mark.parametrize("lesson", GAME.lessons, ids=lambda lesson: lesson.slug)
def test_the_answer_to_every_legal_move_is_true_of_that_move(lesson):
    heard = set()
    for line, _before, (verdict, steps) in lines(GAME, lesson):
        facts = Facts(line, steps[0])
        ((words, outcome, holds),) = (c for c in CLAIMS[lesson.slug] if c[0] in verdict.text)
        truth = holds(facts)
        assert truth, (line, verdict)
        assert verdict.outcome == outcome
        if isinstance(truth, list):
            assert [int(number) for number in re.findall(r"\d+", verdict.text)] == truth
        if "You lose" in verdict.text:
            assert facts.final[0] < facts.final[1]
        heard.add(words)
    assert len(heard) == len(CLAIMS[lesson.slug])


def test_the_lessons_end_with_farmers_and_sneaking_in():
    assert [lesson.slug for lesson in GAME.lessons] == list(CLAIMS)
