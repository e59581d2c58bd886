import json

import pytest

from lobby.records import reading, referee
from lobby.records.errors import RecordError
from lobby.records.format import parse
from tests.analysis.helpers import OPTIONS, line, random_record
from tests.tables.helpers import KEEP

RECORD = {"format": 1, "game": "tiny", "options": OPTIONS, "draws": [*"615"], "moves": [KEEP] * 2}
FLAT, INDENTED = json.dumps(RECORD), json.dumps(RECORD, indent=2)
FENCED = [
    f"```json\n{INDENTED}\n```",
    f"Look [here]:\r\n\r\n~~~\r\n{json.dumps(RECORD, indent=0)}\r\n~~~\r\nWas {{that}} good?",
    f"my game ```{FLAT}``` thanks",
    f"```sh\nls\n```\n\n```json\n{FLAT}",
]


@pytest.mark.parametrize(
    "data", [FLAT, INDENTED.encode("utf-16"), f"\ufeff\n{FLAT}\n", f"My game:\n{FLAT}", *FENCED]
)
def test_a_record_is_found_however_it_was_sent(ada, data):
    answer = ada.read(data)
    assert (answer["tree"]["nodes"], answer["has_more"]) == (line(*"615")["nodes"], False)


@pytest.mark.parametrize("text", FENCED)
def test_replay_reads_a_fenced_record_too(text):
    assert [passage.value() for passage in reading.in_file(text.encode())] == [RECORD]


def test_of_several_records_the_first_is_opened_and_the_rest_are_mentioned(ada):
    answer = ada.read(f"{FLAT}\n{json.dumps({**RECORD, 'moves': []})}")
    assert (len(answer["tree"]["nodes"]), answer["has_more"]) == (3, True)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" \n", "There is no record here"),
        ("\nhello", "Line 2 is no record"),
        ('Hi\n```\n{\n  "format": 1,\n  "game" "tiny"\n}\n```', "broken in line 5, column 10"),
        ("\n".join(INDENTED.splitlines()[:5]), "cut off in line 5"),
        ('\n{"format": 1}', "begins in line 2 lacks the field “game”"),
        (json.dumps({**RECORD, "game": "chess"}), "begins in line 1 cannot be read: game must"),
        (json.dumps({**RECORD, "moves": [KEEP, {"do": "eat"}]}), "Move 2: The rules do not allow"),
        (json.dumps({**RECORD, "moves": [7]}), "Move 1: That is not a move"),
        (json.dumps({**RECORD, "draws": [*"666"]}), "Move 2: The pile does not hold “6”"),
        (json.dumps({**RECORD, "draws": ["6"]}), "Move 2: A draw comes before it"),
        (json.dumps({**RECORD, "options": {}}), "cannot start with these options"),
        ('{"a": ' + "[" * 50_000, "nested too deeply"),
    ],
    ids=range(12),
)
def test_a_broken_record_names_its_line_or_move(ada, text, words):
    assert words in ada.read(text)["message"]


def test_it_does_so_in_the_readers_language(ada):
    answer = ada.read(json.dumps({**RECORD, "draws": [*"666"]}), accept_language="de")
    assert answer["message"] == "Zug 2: „6“ liegt gerade nicht im Stapel."


@pytest.mark.parametrize(
    ("players", "names"),
    [(["Ada", "<b>"], ["Ada", "<b>"]), (["Ada"], []), (["Ada", 7], []), (["A", "\ud800"], [])],
    ids=range(4),
)
def test_names_are_taken_if_they_are_names(ada, players, names):
    assert ada.read(json.dumps({**RECORD, "players": players}))["tree"]["names"] == names


def test_a_long_record_passes_though_it_is_more_than_a_request_may_be(ada, settings):
    record = random_record("orbit", seed=3, players=5)
    text = json.dumps(record, indent=4).encode("utf-32")
    assert len(text) > settings.MAX_MESSAGE_BYTES
    assert len(ada.read(text)["tree"]["nodes"]) == 1 + len(record["moves"])


@pytest.mark.parametrize("slug", ["borgo", "orbit"])
def test_the_board_accepts_just_what_the_referee_does(ada, slug, settings):
    settings.RATE_LIMITS = False
    whole = random_record(slug, seed=2, moves=8)
    records = [{**whole, "draws": whole["draws"][:count]} for count in range(10)]
    records += [{**whole, "moves": whole["moves"][count:]} for count in range(4)]
    records += [{**whole, "moves": [*whole["moves"], odd]} for odd in (None, [], {}, "reveal")]
    verdicts = set()
    for record in records:
        try:
            accepted = bool(referee.replay(parse(record)))
        except RecordError:
            accepted = False
        assert ("tree" in ada.read(json.dumps(record))) == accepted, record
        verdicts.add(accepted)
    assert verdicts == {True, False}
