from contextlib import ExitStack

import pytest

from lobby.board import waiting
from lobby.contract.master import Weighed, Weighing
from lobby.jobs import compiling
from lobby.jobs.thinking import Thought
from tests.analysis.helpers import line
from tests.tables.helpers import GIVE, KEEP
from tests.tiny.master import TinyMaster
from tests.tiny.plug import Tiny

# 6 and 5 against 4 and 3, with 2 in hand and 1 to come: giving the 2 away still wins.
LATE = line(*"64532", options={"players": 2, "short": True})


@pytest.fixture
def master(monkeypatch):
    monkeypatch.setattr(Tiny, "master", TinyMaster())


def test_the_master_gives_its_best_moves_with_chances_and_reasons(ada, master):
    answer = ada.ask("hints", LATE)
    assert answer["by"] == "master"
    assert [each["advice"]["move"] for each in answer["moves"]] == [KEEP, GIVE]
    assert answer["moves"][0]["chances"] == [1, 0]
    assert answer["moves"][0]["advice"]["reason"] == "The card is worth 2."


def test_twins_are_shown_once(ada, master, monkeypatch):
    twins = [Weighed(KEEP, [1, 0], 6)] * 3 + [Weighed(GIVE, [1, 0], 2)]
    monkeypatch.setattr(TinyMaster, "weigh", lambda *_: Weighing(twins))
    assert [each["advice"]["move"] for each in ada.ask("hints", LATE)["moves"]] == [KEEP, GIVE]


def test_without_a_master_the_page_says_so_and_strong_advises(ada):
    assert "The master cannot play here" in ada.client.get("/analysis/tiny/board/").text
    answer = ada.ask("hints", LATE)
    assert (answer["by"], [list(each) for each in answer["moves"]]) == ("advice", [["advice"]])


def test_nobody_waits_for_the_compiler(ada, master, monkeypatch):
    monkeypatch.setattr(compiling, "is_ready", lambda game: False)
    assert ada.ask("hints", LATE) == {"by": "compiling", "moves": []}


def test_a_person_has_one_place_among_the_few_who_may_wait(ada, bob):
    with waiting.place_for(ada.user.pk), ExitStack() as others:
        assert ada.ask("hints", LATE)["error"] == "computer_busy"
        assert bob.ask("hints", LATE)["moves"]
        for other in range(1, waiting.MOST_AT_ONCE):
            others.enter_context(waiting.place_for(-other))
        assert bob.ask("hints", LATE)["error"] == "computer_busy"
    assert ada.ask("hints", LATE)["moves"]


def test_a_wait_ends_at_its_deadline_and_frees_its_place(ada, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(waiting, "DEADLINE", -1)
        patch.setattr(Thought, "answer", lambda thought: thought._keep_alive())
        assert ada.ask("hints", LATE)["error"] == "computer_busy"
    assert ada.ask("hints", LATE)["moves"]


def test_requests_are_limited(ada, settings, monkeypatch):
    monkeypatch.setattr("lobby.limits._window", lambda seconds: 0)
    settings.RATE_LIMITS, settings.ANALYSES_PER_MINUTE = True, 2
    answers = [ada.ask("hints", LATE) for _ in range(3)]
    assert [answer.get("error") for answer in answers] == [None, None, "too_fast"]
    assert "2 positions" in answers[-1]["message"]
