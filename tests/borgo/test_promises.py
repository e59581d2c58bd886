"""What advice and the info window say of the future is checked against how the game goes on."""

from collections import Counter
from random import Random

from borgo.computer.reasons import reasons
from borgo.rules.moves import legal_moves, read_move
from borgo.rules.view import FINISHED, OPEN, STUCK
from lobby.deal import deal
from tests.borgo.boards import GAME, board, regions
from tests.support.games import Played, random_game

GAMES = [{"seed": seed, "players": 2 + seed % 4, "osteria": seed % 2 == 1} for seed in range(8)]


def fates(played):
    """Each area's region at the end. A finished region never changes again."""
    return {area: row for row in regions(GAME.view(played.states[-1])) for area in row.areas}


def contested_game(seed):
    """Players take every chance to join a rival's region, which random ones seldom do."""
    rng, states, moves = Random(seed), [], []
    state = GAME.start({"players": 3, "farmers": False, "osteria": True})
    while True:
        state = deal(GAME, state, bytes([seed]), len(moves))[0]
        states.append(state)
        if state.over:
            return Played({"moves": moves}, states, [])
        options = rng.sample(legal_moves(state), k=len(legal_moves(state)))
        joining = (move for move in options if move.figure is None and joins(state, move))
        moves.append(next(joining, options[0]).as_json())
        state = GAME.play(state, moves[-1])[0]


def joins(state, move):
    held = [
        [key for key in keys if state.land.regions[key].figures]
        for _, keys, _ in state.land.joins(move.cell, move.face)
    ]
    return any(len(keys) > 1 for keys in held)


def test_the_info_window_promises_only_what_then_happens():
    seen = Counter()
    for options in GAMES:
        played = random_game("borgo", **options)
        fate, filled = fates(played), {(move["x"], move["y"]) for move in played.record["moves"]}
        for view in map(GAME.view, played.states[:-1]):
            assert filled.isdisjoint(map(tuple, view["dead"]))
            for region in regions(view):
                last = fate[region.areas[0]]
                if region.state == STUCK:
                    assert last.state != FINISHED
                elif region.state == FINISHED:
                    assert last.end == region.done
                elif last.state == FINISHED:
                    assert last.end == 9 if region.type == "villa" else last.end > region.done
                seen[region.state, last.state] += 1
    assert min(seen[STUCK, OPEN], seen[OPEN, FINISHED], seen[FINISHED, FINISHED]) > 100


def test_a_blocked_region_stays_open_and_a_joined_one_brings_its_prize_if_finished():
    seen = Counter()
    for played in map(contested_game, range(16)):
        fate = fates(played)
        for state, move in zip(played.states, played.record["moves"], strict=False):
            for reason in reasons(state, read_move(state, move)):
                if reason.why not in ("block", "join") or reason.region == "field":
                    continue
                rivals = [
                    fate[row.areas[0]]
                    for row in regions(GAME.view(state))
                    if row.type == reason.region and reason.seat in row.leaders
                    if reason.why == "join" or row.state == OPEN
                ]
                if reason.why == "block":
                    assert any(row.state != FINISHED for row in rivals)
                else:
                    assert any(row.done >= reason.points for row in rivals)
                seen[reason.why] += 1
    assert seen["block"] > 10
    assert seen["join"] > 3


def test_joining_a_borgo_that_cannot_be_finished_promises_no_prize():
    def told(pile):
        state = board("E1:a0 . G0:b0 F0 F0", pile=pile).draw("G").state
        move = read_move(state, {"x": 1, "y": 0, "rot": 0, "figure": None})
        return [reason.why for reason in reasons(state, move)]

    assert "join" in told("G E")
    assert "join" not in told("G U")
