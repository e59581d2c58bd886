"""A pasted or uploaded record as a tree. It is read as `speedtisch replay` reads a file."""

import re
from itertools import islice
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from lobby.analysis import naming, trees
from lobby.analysis.pacing import paced
from lobby.board import playing
from lobby.contract import CHANCE, Game
from lobby.errors import Invalid
from lobby.records import reading
from lobby.records.errors import BadRecord
from lobby.records.format import Record, parse

# Words before a record are passed over, for so many lines.
MOST_PASSAGES = 50


class Imported(NamedTuple):
    game: Game[Any]
    tree: trees.Tree
    deal: object
    has_more: bool  # further records follow it


def first_record(data: bytes) -> Imported:
    with paced():
        passages = list(islice(reading.in_file(data), MOST_PASSAGES))
    if not passages:
        raise Invalid("bad_record", _("There is no record here. Paste one, or choose a file."))
    likely = [each for each in passages if re.match(r"\s*(\{|\[\s*\{)", each.text)]
    passage = (likely or passages)[0]
    try:
        value = passage.value()
        record = parse(value)
        assert isinstance(value, dict)
        tree = _tree_of(record, value.get("players"))
    except BadRecord as error:
        raise Invalid("bad_record", _in_words(error, passage, is_likely=bool(likely))) from None
    except RecursionError:  # shallow enough to read, and too deep to quote in a message
        raise Invalid("bad_record", _("The record is nested too deeply.")) from None
    return Imported(record.rules, tree, record.deal, len(likely) > 1)


def _tree_of(record: Record, players: object) -> trees.Tree:
    """It accepts just what `lobby.records.referee` does, and refuses in the reader's language."""
    trees.require_size(1 + len(record.moves))
    game, draws = record.rules, iter(record.draws)
    with paced() as give_way:
        step = playing.start(game, record.options, draws)
        steps = [(step.move, step.draws)]
        for number, move in enumerate(record.moves, start=1):
            if game.to_move(step.state) == CHANCE:
                cause = _("A draw comes before it, but the record has no more.")
                raise trees.at_move(number, "bad_record", cause)
            step = trees.numbered_move(game, step.state, move, draws, number)
            if game.to_move(step.state) == CHANCE and game.draw_belongs_to_move():
                cause = _("It needs a draw, but the record has no more.")
                raise trees.at_move(number, "bad_record", cause)
            steps.append((step.move, step.draws))
            give_way()
    names = naming.of_record(players, len(game.scores(step.state)))
    return trees.of_line(record.options, steps, names)


def _in_words(error: BadRecord, passage: reading.Passage, *, is_likely: bool) -> str:
    """The reader's causes are English. The usual ones are said anew."""
    cause, text = str(error), passage.text
    first = passage.line + text.count("\n", 0, len(text) - len(text.lstrip()))
    if not is_likely:
        message = _("Line %(line)d is no record. A record begins with “{”.")
        return message % {"line": first}
    if place := re.match(r"not JSON: .*? at line (\d+), column (\d+) \((.*)\)$", cause):
        message = _("The record is broken in line %(line)s, column %(column)s, at %(found)s.")
        return message % {"line": place[1], "column": place[2], "found": place[3]}
    if cause.startswith("not JSON: the record is cut off"):
        last = passage.line + text.rstrip().count("\n")
        return _("The record is cut off in line %(line)d. Its end is missing.") % {"line": last}
    if field := re.match(r"record: Object missing required field `(\w+)`", cause):
        message = _("The record that begins in line %(line)d lacks the field “%(field)s”.")
        return message % {"line": first, "field": field[1]}
    message = _("The record that begins in line %(line)d cannot be read: %(cause)s")
    return message % {"line": first, "cause": cause}
