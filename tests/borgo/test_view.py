from dataclasses import replace
from random import Random

import pytest

from borgo.rules.view import FINISHED, OPEN, STUCK
from tests.borgo.boards import GAME, board, regions
from tests.support.games import random_game, spread

VARIANTS = [
    {"seed": 1},
    {"seed": 2, "players": 3, "osteria": True},
    {"seed": 3, "players": 5, "farmers": False, "osteria": True},
]
SUM = ("count", "towers", "special", "rate", "points", "seats")


def region_at(position, area):
    return next(region for region in regions(position.view) if area in region.areas)


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_preview_equals_what_the_move_then_scores(variant):
    scorings = 0
    for state in random_game("borgo", **variant).states[:-1]:
        seat, drawn = GAME.to_move(state), GAME.view(state)["drawn"]
        offered = []
        for x, y, rot, gain, best, spots, finishes in drawn["places"]:
            assert best == max([gain, *(points for _, points in spots)]) <= drawn["best"]
            for figure, points in [(None, gain), *spots]:
                offered.append({"x": x, "y": y, "rot": rot, "figure": figure})
                after, events = GAME.play(state, offered[-1])
                assert after.running_scores()[seat] - state.running_scores()[seat] == points
                taken = [f | {"seats": [seat]} if figure in f["areas"] else f for f in finishes]
                promised = [[f["type"], *map(f.get, SUM)] for f in taken if f["seats"]]
                scored = [
                    [e["region"], *map(e.get, SUM)] for e in events if e.get("final") is False
                ]
                assert sorted(promised) == sorted(scored)
                scorings += len(scored)
        assert offered == GAME.legal(state)
    assert scorings > 20


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_view_agrees_with_the_events_that_led_to_it(variant):
    game = random_game("borgo", **variant)
    players = game.record["options"]["players"]
    figures, last, scores = {}, [None] * players, [0] * players
    for state, events in zip(game.states, game.events, strict=True):
        for event in events:
            if event["type"] == "laid":
                last[event["seat"]] = event["tile"]
                if event["figure"] is not None:
                    figures[event["tile"] * 8 + event["figure"]] = event["seat"]
            elif event["type"] == "scored":
                scores = event["scores"]
                for area, _ in [] if event["final"] else event["figures"]:
                    del figures[area]
        view = GAME.view(state)
        assert (dict(view["figures"]), view["last"], view["scores"]) == (figures, last, scores)
        assert view["free"] == [7 - list(figures.values()).count(seat) for seat in range(players)]
        assert view["left"] == sum(view["pile"].values()) == len(GAME.pile(state))


def test_a_free_cell_counts_the_tiles_that_could_be_laid_there():
    for state in spread(random_game("borgo", **VARIANTS[1]).states[:-1], 4):
        view = GAME.view(state)
        fits = {(x, y): 0 for x, y, _, _ in view["cells"]}
        for kind, left in view["pile"].items():
            for cell in {(m["x"], m["y"]) for m in GAME.legal(state._replace(drawn=kind))}:
                fits[cell] += left
        assert fits == {(x, y): count for x, y, _, count in view["cells"]}


def test_a_cell_is_dead_once_neither_the_pile_nor_the_drawn_tile_can_fill_it():
    gap = board("E1:a0 . U0", pile="K U V")
    assert [1, 0] not in gap.draw("K").view["dead"]
    assert region_at(gap.draw("K"), 0).state == OPEN
    gap = board("E1:a0 . U0", pile="E U V")
    assert [1, 0] in gap.draw("E").view["dead"]
    assert region_at(gap.draw("E"), 0).state == STUCK


def test_a_region_shows_its_size_figures_leader_and_points():
    contest = board("E1:b0 F0:a0 G0:b0")
    a, b = contest.first, 1 - contest.first
    region = region_at(contest, 0)
    assert (region.size, region.towers, region.done, region.end) == (3, 1, 8, 4)
    assert (region.figures, region.leaders) == ([b, a, b], [b])
    assert region_at(board("E1 E3"), 0).state == FINISHED


def test_a_field_shows_what_it_is_worth_now_and_with_all_its_borgos_finished():
    field = region_at(board("E1 H1:a2 G0"), 10)
    assert (field.count, field.end, field.done) == (1, 3, 6)
    assert region_at(board("E1 H1 G0", farmers=False), 10).end == 0


def test_points_are_split_by_type_and_into_running_and_final():
    after = board("U0:a0 . E1:a0 ?").lay("E3", figure=1)
    assert after.view["running"][after.first] == [4, 0, 0, 0]
    assert after.view["closing"][after.first] == [0, 1, 0, 3]
    assert after.view["final"][after.first] == 8


@pytest.mark.parametrize("variant", VARIANTS)
def test_rows_that_are_used_again_equal_fresh_ones_in_any_order_of_asking(variant):
    states, rng = random_game("borgo", **variant).states, Random(0)
    branches = [GAME.play(state, rng.choice(GAME.legal(state)))[0] for state in states[:-1]]
    for state in [*states, *rng.sample(states + branches, 100)]:
        fresh = state._replace(land=replace(state.land, memo={}))
        assert (GAME.view(state), GAME.dump(state)) == (GAME.view(fresh), GAME.dump(fresh))
        assert GAME.view(state)["closing"] == state.closing()


def test_every_event_carries_its_showing_time_and_a_stored_one_without_it_takes_as_long():
    for events in random_game("borgo", **VARIANTS[0]).events:
        stored = [{key: value for key, value in event.items() if key != "ms"} for event in events]
        assert sum(event["ms"] for event in events) == GAME.showing_ms(stored) > 0


@pytest.mark.parametrize(("kind", "villa"), [("A", 1), ("B", 0)])
def test_a_villa_laid_into_a_ring_of_tiles_is_previewed_as_finished(kind, villa):
    south = "A2" if kind == "A" else "B0"
    ring = board(f"B0 B0 B0\nB0 ? B0\nB0 {south} B0").draw(kind)
    (place,) = (p for p in ring.view["drawn"]["places"] if p[:3] == [1, 1, 0])
    assert [villa, 9] in place[5]
