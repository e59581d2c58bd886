import json
from datetime import timedelta

import pytest

from lobby import clock, limits
from lobby.chat import actions as chat
from lobby.chat.models import Line, Report
from tests.tables.helpers import people, person, refused, running

pytestmark = pytest.mark.django_db


def texts(at):
    return [line["text"] for line in json.loads(chat.recent_message(at.id))["lines"]]


def test_text_stays_text_and_changes_no_seq():
    at = running(*people(2))
    seq, said = at.table.seq, "<b>Grüße</b> '; DROP TABLE x; -- 🎲"
    chat.say(at.id, at.mover.pk, said)
    chat.say(at.id, at.mover.pk, "a\0b\u202ec")
    assert (texts(at), at.table.seq) == ([said, "a b c"], seq)


def test_a_line_has_one_to_500_characters():
    at = running(*people(2))
    chat.say(at.id, at.mover.pk, "ä" * 500)
    with refused("too_long"):
        chat.say(at.id, at.mover.pk, "ä" * 501)
    with refused("empty"):
        chat.say(at.id, at.mover.pk, " \n")
    assert len(texts(at)) == 1


def test_a_flood_is_refused_and_others_may_go_on(monkeypatch):
    monkeypatch.setattr(limits, "_window", lambda seconds: 0)
    loud, quiet = people(2)
    at = running(loud, quiet)
    for _ in range(5):
        chat.say(at.id, loud.pk, "hi")
    with refused("too_fast"):
        chat.say(at.id, loud.pk, "hi")
    chat.say(at.id, quiet.pk, "hush")
    assert len(texts(at)) == 6


def test_the_silenced_and_watching_guests_cannot_chat():
    at = running(*people(2))
    with refused("silenced"):
        chat.say(at.id, person(silenced_until=clock.now() + timedelta(hours=1)).pk, "hi")
    with refused("not_seated"):
        chat.say(at.id, person(is_guest=True).pk, "hi")
    chat.say(at.id, person(silenced_until=clock.now() - timedelta(hours=1)).pk, "back")
    assert texts(at) == ["back"]


def test_a_line_is_reported_once_and_only_at_its_table():
    rude, other = people(2)
    at, elsewhere = running(rude, other), running(rude, other)
    chat.say(at.id, rude.pk, "boo")
    line = Line.objects.get()
    for _ in range(2):
        chat.report(at.id, other.pk, line.pk, "rude")
    with refused("no_such_line"):
        chat.report(elsewhere.id, other.pk, line.pk)
    assert list(Report.objects.values_list("line", "reason")) == [(line.pk, "rude")]


def test_a_mute_is_kept_until_it_is_lifted():
    user, other = people(2)
    chat.mute(user.pk, other.pk, True)
    assert (chat.muted_by(user.pk), chat.muted_by(other.pk)) == ([other.pk], [])
    chat.mute(user.pk, other.pk, False)
    assert chat.muted_by(user.pk) == []
