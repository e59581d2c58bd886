import re
import subprocess
import sys

import pytest

from tests.support.processes import PATIENCE, ROOT


def run_bot(live, token):
    command = [sys.executable, ROOT / "examples" / "bot.py", live.url, "borgo"]
    environment = {"SPEEDTISCH_TOKEN": token}
    return subprocess.run(
        command, env=environment, capture_output=True, text=True, timeout=3 * PATIENCE
    )


def test_the_example_bot_plays_a_game_to_its_end(live):
    bot = live.player(is_bot=True)
    run = run_bot(live, bot.token)
    assert run.returncode == 0, run.stderr
    table_id = re.fullmatch(r"Rank [12] at .*/tables/(\w+)/\n", run.stdout)[1]
    assert bot.get(f"tables/{table_id}")["status"] == "finished"


def test_the_example_bot_says_why_it_was_refused(live):
    assert run_bot(live, "wrong").stderr == "Log in, or send a valid token.\n"


@pytest.mark.parametrize(
    ("arguments", "token"),
    [
        ([], "a token"),
        (["borgo"], "a token"),
        (["site", "borgo"], "a token"),
        (["http://", "borgo"], ""),
    ],
)
def test_the_example_bot_says_how_it_is_used(arguments, token):
    command = [sys.executable, ROOT / "examples" / "bot.py", *arguments]
    environment = {"SPEEDTISCH_TOKEN": token} if token else {}
    run = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=PATIENCE)
    assert (run.returncode, "Traceback" in run.stderr) == (1, False)
    assert "Usage: SPEEDTISCH_TOKEN=" in run.stderr
