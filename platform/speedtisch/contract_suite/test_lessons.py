import json
import re

import pytest
from django.template.loader import select_template

from lobby.contract import games
from speedtisch.contract_suite.lesson_lines import ending_in, lines

LONGEST_SLUG = 15

for_every_lesson = pytest.mark.parametrize(
    ("teacher", "lesson"),
    [
        pytest.param(game, lesson, id=f"{slug}-{lesson.slug}")
        for slug, game in games().items()
        for lesson in game.lessons
    ],
)


def test_a_first_game_has_options_that_the_game_knows(game):
    info = game.info
    assert info.first_options.keys() <= info.defaults.keys()
    assert game.to_move(game.start(info.defaults | info.first_options)) is not None


@for_every_lesson
def test_a_lesson_has_a_name_of_its_own_and_a_position_to_move_in(teacher, lesson):
    assert re.fullmatch(rf"[a-z0-9-]{{1,{LONGEST_SLUG}}}", lesson.slug)
    assert [other.slug for other in teacher.lessons].count(lesson.slug) == 1
    assert all(map(str, (lesson.title, lesson.summary, lesson.rule, lesson.task, lesson.hint)))
    assert not lesson.switch or lesson.switch in teacher.info.first_options
    state = lesson.position()
    assert isinstance(teacher.to_move(state), int)
    assert len(teacher.scores(state)) == 1 + len(lesson.rivals)
    assert teacher.dump(state) == teacher.dump(lesson.position())
    picture = select_template([f"{teacher.info.slug}/lesson.html", "lessons/cover.html"])
    assert picture.render({"lesson": lesson, "info": teacher.info}).strip()


@for_every_lesson
def test_every_move_is_answered_and_a_lesson_that_goes_on_can_be_finished(teacher, lesson):
    solutions = ending_in("right", teacher, lesson)
    assert solutions
    for line, _before, (verdict, steps) in lines(teacher, lesson):
        assert verdict.text
        assert json.dumps(teacher.view(steps[-1].state), allow_nan=False)
        if verdict.outcome == "on":
            assert any(solution[: len(line)] == line for solution in solutions), line
