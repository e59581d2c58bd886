"""The master's compiled core, held against the plain rules."""

import json
from functools import partial
from random import Random

import pytest

from lobby.contract import CHANCE
from orbit.rules import heap
from orbit.rules.cards import CARDS
from orbit.rules.ending import reached_goal
from orbit.rules.moves import read_move
from orbit.tuning.selfplay import plain_options, play_out
from tests.orbit.helpers import GAME, Table, seat, take
from tests.support.needs import SHARED, needs_shared

np = pytest.importorskip("numpy")
pytest.importorskip("numba")

from orbit.master.core import layout, referee  # noqa: E402
from orbit.master.encoding import card_table, decode_move, encode  # noqa: E402
from orbit.master.mind import SOLO_DEALS, shipped  # noqa: E402

VARIANTS = [
    *SOLO_DEALS,
    *(plain_options(n) | {"need_mission": need} for n in range(2, 6) for need in (False, True)),
]


class Twins:
    """A state of the rules and one of the core, which is encoded once and then only played on."""

    def __init__(self, state):
        self.state, self.core = state, encode(state)
        self.codes = np.zeros(layout.MAX_MOVES, np.int64)
        self.compare()

    def play(self, move):
        referee.step(card_table(), self.core, self.moves[read_move(move)])
        self.state, _events = GAME.play(self.state, move)
        self.compare()

    def draw(self, card):
        referee.step(card_table(), self.core, heap.SLOTS[card])
        self.state, _events = GAME.draw(self.state, card)
        self.compare()

    def compare(self):
        assert self.core.tobytes() == encode(self.state).tobytes(), self.state
        codes = self.codes[: referee.list_moves(card_table(), self.core, self.codes)].tolist()
        self.moves = {read_move(decode_move(code)): code for code in codes}
        listed = sorted(map(decode_move, codes), key=read_move)
        assert listed == sorted(GAME.legal(self.state), key=read_move), self.state

    def play_at_random(self, rng, eagerness=3):
        while (mover := GAME.to_move(self.state)) is not None:
            if mover == CHANCE:
                self.draw(rng.choice(GAME.pile(self.state)))
            else:
                moves = GAME.legal(self.state)
                odds = [1 if move["do"] in ("stop", "pass") else eagerness for move in moves]
                self.play(rng.choices(moves, odds)[0])
        return self.state


@needs_shared
def test_the_core_agrees_on_every_move_of_the_shared_games(sampled):
    lines = sampled((SHARED / "orbit" / "games.jsonl").read_text().splitlines())
    assert lines
    for record in map(json.loads, lines):
        twins, draws = Twins(GAME.start(record["options"])), iter(record["draws"])
        for move in record["moves"]:
            twins.play(move)
            if GAME.to_move(twins.state) == CHANCE:
                twins.draw(next(draws))


@pytest.mark.parametrize(("seed", "options"), list(enumerate(VARIANTS)))
def test_the_core_agrees_on_every_move_of_a_random_game(seed, options):
    Twins(GAME.start(options)).play_at_random(Random(seed))


@pytest.mark.parametrize(("players", "limit"), [(1, 50), (2, 400)])
def test_the_core_ends_a_game_at_the_turn_limit(players, limit):
    table = Table(*[seat()] * players, turns=limit - 2)
    assert Twins(table.state).play_at_random(Random(0)).turns == limit


def test_the_core_knows_every_way_to_pay_for_every_mission():
    crew = "pilot-1 colonist-1 scientist-1 android-1 " * 3
    missions = " ".join(card for card in heap.IDS if card.startswith("mission"))
    state = Table(seat(0, crew), seat(), missions=missions).state
    assert len(GAME.legal(state)) == 1 + 3 * 3 + 2 * 6 + 8
    for move in GAME.legal(state):
        Twins(state).play(move)


def test_the_core_holds_the_fullest_bay():
    pile = GAME.pile(GAME.start(plain_options(2)))
    persons = [card for card in pile if CARDS[card].type == "person"]
    bay = [*persons, "helios-c1-d1", "aqua-c1-d1", "flora-c1-d1", "ferro-c1-d1", "nox-c1-d2"]
    assert len(bay) == layout.MAX_BAY
    twins = Twins(Table(seat(200), seat(), bay=" ".join(bay)).state)
    for move in ({"do": "stop"}, take("boss-0"), take("nox-c1-d2"), take("broker-3")):
        twins.play(move)
    assert GAME.choose(twins.state, "master", Random(0)) in GAME.legal(twins.state)


@pytest.mark.parametrize(("seed", "options"), list(enumerate(VARIANTS)))
def test_the_master_plays_every_variant_to_the_goal(seed, options):
    master = partial(shipped().choose, effort="glance")
    end = play_out([master] * options["players"], str(seed), options)
    assert any(reached_goal(end, each) for each in end.seats)
