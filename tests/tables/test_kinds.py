"""A table's kind is the one place that says how sorts of table differ."""

import re
from dataclasses import fields

import pytest

from lobby.tables import kinds
from lobby.tables.models import KIND_COLUMNS, Table, of_kind
from tests.support.processes import ROOT

ALL_KINDS = [value for value in vars(kinds).values() if isinstance(value, kinds.Kind)]
DERIVE_THEM = {"kinds.py", "time_controls.py", "models.py"}
COLUMN_ASKED = re.compile(
    r"(?<!\": )table\??\.(quick|is_rematch|practice)\b"  # but for a field of a message
    r"|table\??\.mode\s*[!=]=|\bmode [!=]== \"(people|daily|computer)\"|Mode\.DAILY|\[data-mode"
    r"|\b(if|not) table\.clocks\b(?![\[.])"
)


def sources():
    for top in ("lobby", "leaderboards", "borgo", "orbit", "templates"):
        for path in (ROOT / top).rglob("*"):
            if path.suffix in (".py", ".html", ".js", ".css") and path.name not in DERIVE_THEM:
                yield path.relative_to(ROOT), path.read_text(encoding="utf-8")


@pytest.mark.django_db
def test_every_kind_is_stored_read_back_and_found():
    assert set(KIND_COLUMNS) == set(ALL_KINDS)
    for number, kind in enumerate(ALL_KINDS):
        table = Table(id=str(number), game="tiny", options={}, size=2)
        table.kind = kind
        table.save()
    for kind in ALL_KINDS:
        assert [table.kind for table in Table.objects.filter(of_kind(kind.__eq__))] == [kind]
    assert not Table.objects.filter(of_kind(lambda kind: False)).exists()


def test_nothing_else_decides_by_the_columns_behind_a_kind():
    asked = [(path, found[0]) for path, text in sources() for found in COLUMN_ASKED.finditer(text)]
    assert asked == []


def test_every_answer_of_a_kind_is_asked_for():
    everything = "\n".join(text for _, text in sources())
    answers = {field.name for field in fields(kinds.Kind)} - {"name"}
    assert answers - set(re.findall(r"\bkind\??\.(\w+)", everything)) == set()
