"""Every sentence of advice, explanations and card info, as the table has it, against the rules."""

import json
import subprocess
from random import Random

import pytest

from lobby.contract import CHANCE
from orbit.master.explaining import explain
from orbit.tuning.selfplay import plain_options
from tests.orbit.claims import advice, card_info, effects  # noqa: F401 (they register claims)
from tests.orbit.claims.base import CLAIMS, Said, parse
from tests.orbit.helpers import ELEVEN_VP, GAME, Table, seat
from tests.support.needs import need
from tests.support.processes import ROOT

WORDING = ROOT / "tests/js/support/orbit_sentences.js"
GAMES = [
    plain_options(1) | {"scenario": "three_corps", "without": ["aqua", "nox"]},
    plain_options(2),
    plain_options(2) | {"need_mission": True},
    plain_options(3),
    plain_options(5),
]
FULL_BAY = "guard-2 aqua-c1-d1 pilot-1 broker-3 nox-c1-d2"
READY = "pilot-1 android-1"
RARE = [
    Table(seat(2, "dockmaster-1 broker-2"), seat(0, "dockmaster-2"), bay=FULL_BAY),
    Table(seat(), seat(3, "dockmaster-2"), bay=FULL_BAY),
    Table(seat(), bay="aqua-c1-d1", pile="aqua-c2-d1"),
    Table(seat(13), seat(), bay="aqua-c1-d1", pile=""),
    Table(seat(0, "guard-1"), bay="aqua-c3-d5", pile="aqua-c1-d1 pilot-1"),
    Table(seat(0, "guard-1"), bay="nox-c1-d2", pile="aqua-c1-d1").reveal("aqua-c1-d1"),
    Table(seat(0, "guard-1"), pile="aqua-c1-d1 pilot-1").reveal("aqua-c1-d1"),
    Table(seat(), seat(0, READY), seat(0, READY), missions="mission-convoy"),
    Table(seat(0, READY), seat(0, ELEVEN_VP + " guard-1"), missions="mission-convoy", active=1),
    Table(seat(9), seat(), bay="boss-0 guard-1", last_round=True).play("stop"),
    Table(seat(9), bay="boss-0 pilot-1 guard-1", turns=49).play("stop"),
]


def states_of(options, seed):
    """A game of the easy computer, which gets into the oddest places, and the normal one."""
    rng, state = Random(seed), GAME.start(options)
    while (mover := GAME.to_move(state)) is not None:
        if mover == CHANCE:
            state, _events = GAME.draw(state, rng.choice(GAME.pile(state)))
        else:
            yield state
            state, _events = GAME.play(
                state, GAME.choose(state, rng.choice(["easy", "normal"]), rng)
            )
    yield state


def all_that_is_said(states):
    counsels = [
        None if state.phase == "over" else GAME.advise(state, "strong", Random(0)).detail
        for state in states
    ]
    given = [
        {
            "view": GAME.view(state),
            "counsel": counsel,
            "explanations": [explain(state, move).detail for move in GAME.legal(state)],
        }
        for state, counsel in zip(states, counsels, strict=True)
    ]
    run = subprocess.run(
        ["node", WORDING], input=json.dumps(given).encode(), stdout=subprocess.PIPE, timeout=120
    )
    worded = json.loads(run.stdout)
    for state, counsel, sentences in zip(states, counsels, worded["positions"], strict=True):
        yield from (Said(state=state, counsel=counsel, **sentence) for sentence in sentences)
    yield from (Said(**sentence) for sentence in worded["effects"])


@pytest.fixture(autouse=True)
def node():
    need("Node")


def test_every_sentence_is_true_and_every_claim_is_tried():
    states = [state for seed, options in enumerate(GAMES) for state in states_of(options, seed)]
    untried = set(CLAIMS)
    for said in all_that_is_said([*states, *(table.state for table in RARE)]):
        pattern, values = parse(said.text)
        untried.discard(pattern)
        assert CLAIMS[pattern](said, *values), said
    assert not untried


def test_the_dockmasters_coins_count_towards_a_price_while_docking():
    sentences = all_that_is_said([RARE[0].state])
    assert [each.text for each in sentences if (each.you, each.card) == (0, "guard-2")] == [
        "You can pay once you stop: it costs you 4 coins, you have 2, and the full bay brings you"
        " 2 coins."
    ]


def test_a_value_that_counts_further_moves_names_them():
    table = Table(seat(1, "boss-0 pilot-1"), bay="nox-c4-dx pilot-1", missions="mission-convoy")
    sentences = all_that_is_said([table.play("stop").state])
    assert [each.text for each in sentences if each.plan][:2] == [
        "It brings coins.",
        "Then: take Pilot, complete Convoy.",
    ]
