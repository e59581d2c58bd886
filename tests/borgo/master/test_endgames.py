from random import Random

import pytest

from borgo.computer.search import outcomes
from borgo.rules import pile, turn
from tests.borgo.boards import GAME, board
from tests.borgo.master.games import recorded, records
from tests.support.needs import needs_shared


def exactly(state, seat):
    """The seat's chance and lead, by trying everything with the rules alone."""
    if state.over:
        scores = state.final_scores()
        lead = scores[seat] - scores[1 - seat]
        return (lead > 0) + (lead == 0) / 2, lead
    if state.drawn:
        best = max if state.seat == seat else min
        return best(exactly(after, seat) for _, after in outcomes(state, state.drawn))
    ends = [exactly(turn.draw(state, kind)[0], seat) for kind in pile.listed(state.pile)]
    return tuple(sum(column) / len(ends) for column in zip(*ends, strict=True))


@needs_shared
def test_it_finds_just_the_best_moves_of_every_shared_endgame():
    endgames = records("endgames.jsonl")
    assert endgames
    for record in endgames:
        *_, (state, _) = recorded(record)
        weighed = GAME.master.weigh(state, "full", Random(0)).moves
        chance, best = record["chance"], record["best"]
        assert weighed[0].chances[state.seat] == chance
        found = [each.move for each in weighed if each.chances[state.seat] == chance]
        assert len(found) == len(best)
        assert all(move in found for move in best)
        assert GAME.choose(state, "master", Random(1)) in best


# C fits nowhere once the borgo is shut, and then the same seat draws again.
@pytest.mark.parametrize(("kind", "rest"), [("E", "C B"), ("E", "C"), ("B", "C E")])
def test_every_move_of_the_last_three_tiles_has_its_exact_chance_and_lead(kind, rest):
    state = board("E1:b0", pile=f"{kind} {rest}", in_hand=1).draw(kind).state
    for each in GAME.master.weigh(state, "quick", Random(0)).moves:
        after, _ = GAME.play(state, each.move)
        assert (each.chances[state.seat], each.lead) == exactly(after, state.seat)


def test_among_sure_wins_it_takes_the_most_points():
    state = board("E1:a0 F0 F0", pile="E B").draw("E").state
    weighed = GAME.master.weigh(state, "full", Random(0)).moves
    leads = [each.lead for each in weighed if each.chances[state.seat] == 1]
    assert weighed[0].lead == max(leads) > min(leads)
