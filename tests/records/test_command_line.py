"""The real command, in a process of its own."""

import json
import select
import subprocess
from random import Random

import pytest

from lobby.contract import games
from scripts.tools.programs import clean_environment
from tests.records.samples import ANSWER, RECORD
from tests.support.games import random_game
from tests.support.mutation import garbled, mutated
from tests.support.needs import SHARED, needs_shared
from tests.support.processes import PATIENCE
from tests.support.site import SPEEDTISCH


@pytest.fixture
def speedtisch(tmp_path):
    """Starts the command, and sees to it that it makes no data folder."""
    environment = clean_environment() | {
        "DJANGO_SETTINGS_MODULE": "tests.settings",
        "SPEEDTISCH_DATA": str(tmp_path / "data"),
    }
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    yield lambda *arguments: subprocess.Popen([*SPEEDTISCH, *arguments], env=environment, **pipes)
    assert not (tmp_path / "data").exists()


def test_each_line_is_answered_before_the_next_is_sent(speedtisch):
    with speedtisch("replay", "-") as process:

        def ask(line):
            process.stdin.write(line + b"\r\n")
            process.stdin.flush()
            assert select.select([process.stdout], [], [], PATIENCE)[0], "no answer"
            return json.loads(process.stdout.readline())

        assert ask(json.dumps(RECORD).encode("utf-8-sig")) == ANSWER
        assert ask(b"{")["error"] == "bad_record"
        assert ask(b"\n" + json.dumps(RECORD).encode()) == ANSWER
        assert (process.communicate(), process.returncode) == ((b"", b""), 1)


def test_a_reader_that_leaves_early_causes_no_traceback(speedtisch):
    with speedtisch("replay", "-") as process:
        process.stdout.close()
        assert process.communicate(json.dumps(RECORD).encode())[1] == b""


@pytest.mark.parametrize("arguments", [[], ["arena", "tiny", "easy", "easy"], ["serve", "--help"]])
def test_help_and_the_arena_need_no_data_folder(speedtisch, arguments):
    with speedtisch(*arguments) as process:
        assert process.communicate()[0]
        assert process.returncode == 0


@pytest.mark.parametrize("command", [["replay"], ["verify"], ["advise", "--level=easy"]], ids=str)
def test_fuzzed_records_each_get_one_answer_and_no_traceback(speedtisch, command):
    rng, lines = Random(command[0]), []
    for slug in games():
        whole = random_game(slug, 1).record
        for _ in range(400):
            count = rng.randrange(1, 12)
            record = {
                **whole,
                "moves": whole["moves"][:count],
                "draws": whole["draws"][: count + 1],
            }
            damaged = json.dumps(mutated(record, rng)).encode()
            lines.append(garbled(record, rng) if rng.random() < 0.3 else damaged)
    with speedtisch(*command, "-") as process:
        output, errors = process.communicate(b"\n".join(lines))
    assert (errors.decode(), process.returncode) == ("", 1)
    answers = [json.loads(line) for line in output.splitlines()]
    assert len(answers) == len(lines)
    assert all(answer["message"] for answer in answers if "error" in answer)
    assert {None, "bad_record", "illegal_move"} <= {answer.get("error") for answer in answers}


@needs_shared
@pytest.mark.parametrize("name", ["borgo/cases", "borgo/games", "orbit/cases", "orbit/games"])
def test_every_shared_record_replays_to_its_expectation(speedtisch, name, sampled, tmp_path):
    lines = sampled((SHARED / f"{name}.jsonl").read_bytes().splitlines(keepends=True))
    (file := tmp_path / "records.jsonl").write_bytes(b"".join(lines))
    expected = [json.loads(line)["expect"] for line in lines]
    with speedtisch("replay", file) as process:
        answers = [json.loads(line) for line in process.communicate()[0].splitlines()]
    for line, (answer, expect) in enumerate(zip(answers, expected, strict=True), start=1):
        assert {field: answer.get(field) for field in expect} == expect, f"line {line}: {answer}"
    assert process.returncode == any("error" in expect for expect in expected)
