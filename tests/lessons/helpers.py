import json
from functools import cache

from lobby.contract import games
from speedtisch.contract_suite.lesson_lines import ending_in


def lesson_of(slug, name):
    return next(lesson for lesson in games()[slug].lessons if lesson.slug == name)


@cache
def line(slug, name, outcome="right"):
    """The shortest moves that end the lesson in this way."""
    return min(ending_in(outcome, games()[slug], lesson_of(slug, name)), key=len)


def answer(client, slug, name, moves=None, **options):
    moves = json.dumps(line(slug, name) if moves is None else moves)
    return client.post(f"/lessons/{slug}/{name}/answer/", {"moves": moves}, **options)
