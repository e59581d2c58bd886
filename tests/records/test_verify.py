import hashlib
import hmac

import pytest

from lobby.contract import games
from lobby.records.fairness import check_deal
from lobby.records.format import parse
from tests.support.games import random_game

OTHER = "ab" * 32


@pytest.fixture
def record():
    return random_game("tiny", 2).record  # with two shares


def with_deal(record, **changes):
    return {**record, "deal": record["deal"] | changes}


@pytest.mark.parametrize("slug", games())
def test_every_draw_follows_from_the_documented_arithmetic(run, slug):
    record = random_game(slug, 2).record
    secret = bytes.fromhex(record["deal"]["secret"])
    assert hashlib.sha256(b"speedtisch-commitment" + secret).hexdigest() == record["deal"]["hash"]
    seed = hashlib.sha256(secret + bytes.fromhex("".join(record["deal"]["shares"]))).digest()
    recomputed = [
        draw.pile[
            int(hmac.new(seed, draw.n.to_bytes(8), "sha256").hexdigest(), 16) % len(draw.pile)
        ]
        for draw in check_deal(parse(record))
    ]
    assert recomputed == record["draws"]
    status, [answer] = run("verify", record)
    assert (status, answer["verified"], answer["draws"]) == (0, True, len(recomputed))


@pytest.mark.parametrize("slug", games())
def test_a_changed_draw_is_caught(run, slug):
    record = random_game(slug, 2).record
    for n in (0, len(record["draws"]) // 2, len(record["draws"]) - 1):
        draws = list(record["draws"])
        draws[n] = next(item for item in reversed(draws) if item != draws[n])
        status, [answer] = run("verify", {**record, "draws": draws})
        assert (status, answer["error"], answer["draw"]) == (1, "bad_deal", n)


def test_an_added_draw_is_caught(run, record):
    _, [answer] = run("verify", {**record, "draws": [*record["draws"], "6"]})
    assert answer["message"] == "no move calls for draw 12"


def test_another_secret_is_caught(run, record):
    _, [answer] = run("verify", with_deal(record, secret=OTHER))
    assert answer["message"] == "the secret is not the one whose hash was shown"


def test_dropped_and_swapped_shares_are_caught(run, record):
    first, second = record["deal"]["shares"]
    for shares in ([first], [second, first]):
        assert "the seed deals" in run("verify", with_deal(record, shares=shares))[1][0]["message"]


@pytest.mark.parametrize("flag", ["--hash", "--share"])
def test_the_record_is_held_to_what_the_player_noted(run, record, flag):
    noted = {"--hash": record["deal"]["hash"], "--share": record["deal"]["shares"][1]}
    assert run("verify", record, flag, noted[flag].upper())[0] == 0
    assert run("verify", record, flag, OTHER)[0] == 1


def test_draws_taken_over_from_a_reviewed_game_are_left_out_and_it_says_so(run, record):
    status, [answer] = run("verify", with_deal(record, first_draw=5))
    assert (status, answer["draws"], answer["first_draw"]) == (0, 7, 5)


@pytest.mark.parametrize("deal", [None, {"hash": OTHER}])
def test_a_running_game_cannot_be_verified_yet(run, record, deal):
    status, [answer] = run("verify", {**record, "deal": deal})
    assert status == 1
    assert "once the game has ended" in answer["message"]


@pytest.mark.parametrize(
    "change",
    [
        {"secret": "xyz"},
        {"hash": OTHER + "\n"},
        {"shares": ["00"]},
        {"first_draw": -1},
        {"first_draw": 13},
    ],
)
def test_a_malformed_deal_names_its_field(run, record, change):
    status, [answer] = run("verify", with_deal(record, **change))
    assert status == 1
    assert next(iter(change)) in answer["message"]
