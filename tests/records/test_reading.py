import json
from io import BufferedReader, BytesIO

import pytest
from django.core.management import CommandError, call_command

from lobby.records import reading
from tests.records.samples import ANSWER, RECORD

LINE = json.dumps(RECORD, ensure_ascii=False)
INDENTED = json.dumps(RECORD, ensure_ascii=False, indent=2)

LAYOUTS = {
    "one line": (LINE, 1),
    "indented": (INDENTED, 1),
    "tabs": (json.dumps(RECORD, indent="\t"), 1),
    "flush left": (json.dumps(RECORD, indent=0), 1),
    "wrapped": (LINE.replace(' "draws"', '\n "draws"'), 1),
    "no-break spaces": (INDENTED.replace("  ", "\xa0\xa0"), 1),
    "blank lines": (f"\n{LINE}\n \n\n{LINE}\n\n", 2),
    "uneven lines": (f"{LINE}  \n\t{LINE}\n", 2),
    "joined files": (f"{INDENTED}\n\ufeff{LINE}\n{INDENTED}\n\x1a", 3),
}


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_layout_is_read(run, layout, newline):
    text, count = LAYOUTS[layout]
    assert run("replay", text.replace("\n", newline).encode()) == (0, [ANSWER] * count)


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("text", [INDENTED, f"\r\n{LINE}\r\n"], ids=["indented", "line"])
def test_any_encoding_is_read(run, text, encoding):
    assert run("replay", text.encode(encoding, errors="replace")) == (0, [ANSWER])


BROKEN = {
    "cut off": (LINE[: LINE.index('"draws"')], "cut off"),
    "prose": ("my best game", "line 2, column 1 ('my best game')"),
    "indented": (INDENTED.replace('"tiny",', '"tiny"'), "',' delimiter at line 5, column 3"),
    "indented and cut off": (INDENTED[:-2], "cut off"),
    "deep": ("[" * 100_000, "nested too deeply"),
    "huge": (LINE.replace("2", "9" * 5000), "too many digits"),
    "not a number": (LINE.replace("2", "NaN"), "NaN"),
    "list": (f"[{LINE}]", "not a list"),
    "null": ("null", "got `null`"),
}


@pytest.mark.parametrize("kind", BROKEN)
def test_a_broken_record_gets_one_error_with_its_cause_and_the_rest_go_on(run, kind):
    text, cause = BROKEN[kind]
    status, (before, error, after) = run("replay", f"{LINE}\n{text}\n{LINE}".encode())
    assert (status, before, after) == (1, ANSWER, ANSWER)
    assert (error["error"], error["line"]) == ("bad_record", 2)
    assert cause in error["message"]


@pytest.mark.parametrize("content", [b"", b"\xef\xbb\xbf\r\n \r\n"])
def test_an_empty_file_is_no_success(run, content):
    status, [answer] = run("replay", content)
    assert (status, answer["message"]) == (1, "the file holds no record")


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"nowhere\.json: No such file"):
        call_command("replay", str(tmp_path / "nowhere.json"))


def padded(length, **layout):
    text = json.dumps({**RECORD, "notes": ["x" * 50] * 20, "pad": ""}, **layout)
    return text.replace('"pad": ""', f'"pad": "{"x" * (length - len(text))}"')


@pytest.mark.parametrize("layout", [{}, {"indent": 2}], ids=["line", "indented"])
@pytest.mark.parametrize("length", [4_000_001, 9_000_000])
def test_a_record_over_the_limit_gets_one_error_and_the_rest_go_on(run, layout, length):
    text = f"{LINE}\n{padded(length, **layout)}\n{LINE}\nnull"
    status, (before, error, after, last) = run("replay", text.encode())
    assert (status, before, after, error["line"]) == (1, ANSWER, ANSWER, 2)
    assert error["message"] == "the record is longer than 4,000,000 characters"
    assert last["line"] == text.count("\n") + 1


@pytest.mark.parametrize("layout", [{}, {"indent": 2}], ids=["line", "indented"])
def test_a_record_at_the_limit_is_read(run, layout):
    assert run("replay", padded(4_000_000, **layout).encode()) == (0, [ANSWER])


@pytest.mark.parametrize("read", [reading.in_stream, reading.by_line])
def test_no_more_of_a_long_file_is_held_than_one_record_may_have(monkeypatch, read):
    monkeypatch.setattr(reading, "LONGEST_RECORD", 1000)
    source = BytesIO((f"{LINE}\n" * 2000 + " " * 50_000 + f"{LINE}\n{LINE}").encode())
    passages = read(BufferedReader(source))
    assert next(passages).value() == RECORD
    assert source.tell() < 20_000
    *_, too_long, last = passages
    assert (too_long.line, len(too_long.text), last.value()) == (2001, 1002, RECORD)
