"""Each reason is checked against what the table shows before and after the move."""

from random import Random

import pytest

from borgo.computer.advice import WORDS, explain
from borgo.computer.reasons import reasons
from borgo.rules.moves import legal_moves
from borgo.rules.view import OPEN, STUCK
from tests.borgo.boards import GAME, board, regions
from tests.support.games import random_game

STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Facts:
    def __init__(self, state, view, move):
        self.mover, self.move = state.seat, move
        self.state, self.events = GAME.play(state, move)
        self.before, self.after = view, GAME.view(self.state)
        self.scored = [event for event in self.events if event.get("final") is False]

    def followed(self, kind, leader):
        """Each region of this type that the seat led, as it was and as it is."""
        for old in regions(self.before):
            if old.type == kind and leader in old.leaders:
                yield old, next(new for new in regions(self.after) if old.areas[0] in new.areas)

    def taken(self):
        area = self.events[0]["tile"] * 8 + self.move["figure"]
        return next(region for region in regions(self.after) if area in region.areas)

    def fewer_fit(self, count):
        was = {(x, y): fits for x, y, _, fits in self.before["cells"]}
        return any(fits == count < was.get((x, y), 99) for x, y, _, fits in self.after["cells"])

    def joiners(self, own, other):
        """How many tiles in the pile would bring both into one region."""
        land = self.state.land

        def joins(kind):
            return any(
                {own.areas[0], other.areas[0]} <= set(land.grown(cell, face, join).areas)
                for cell, face in land.places(kind)
                for join in land.joins(cell, face)
            )

        return sum(left for kind, left in self.after["pile"].items() if left and joins(kind))

    def bear_out(self, reason):
        _, why, kind, points, rival, count = reason
        me, before, after = self.mover, self.before, self.after
        match why:
            case "finish":
                own = [event for event in self.scored if me in event["seats"]]
                gain = sum(event["points"] for event in own)
                return (gain, len(own)) == (points, count) and kind in [e["region"] for e in own]
            case "join":
                return any(
                    me not in old.leaders
                    and me in new.leaders
                    and points == (new.end if kind == "field" else new.done)
                    for old, new in self.followed(kind, rival)
                )
            case "block":
                changes = [(old.state, new.state) for old, new in self.followed(kind, rival)]
                return rival != me and (OPEN, STUCK) in changes
            case "hinder":
                return rival != me and any(self.followed(kind, rival)) and self.fewer_fit(count)
            case "sneak":
                theirs = [r for r in regions(after) if r.type == kind and rival in r.leaders]
                return count > 0 and count in [self.joiners(self.taken(), r) for r in theirs]
            case "farm":
                field = self.taken()
                return (field.type, field.end, field.done) == ("field", points, 3 * count)
            case "claim":
                return (self.taken().type, self.taken().count) == (kind, count)
            case "extend":
                return any(old.count < new.count == count for old, new in self.followed(kind, me))
            case "feed":
                return after["closing"][me][3] - before["closing"][me][3] == points > 0
            case "save":
                return self.move["figure"] is None and after["free"][me] == count > 0
            case "quiet":
                gains = [
                    now - was for was, now in zip(before["final"], after["final"], strict=True)
                ]
                return not self.scored and max(gains[:me] + gains[me + 1 :]) <= 0
        return why == "plain"


def some_moves():
    """Random moves in random games, and all moves beside a borgo that invites sneaking in."""
    rng = Random(0)
    for seed, players in enumerate((2, 3, 4, 5)):
        for state in random_game("borgo", seed, players=players, osteria=seed == 1).states[:-1]:
            moves = legal_moves(state)
            yield state, rng.sample(moves, min(5, len(moves)))
    for kind in "ENR":
        state = board("E1:b0 F0 R0 .\nB0 B0 B0 .").draw(kind).state
        yield state, legal_moves(state)


def test_every_reason_that_could_be_given_is_true_and_short():
    seen = set()
    for state, moves in some_moves():
        view = GAME.view(state)
        for move in moves:
            facts = Facts(state, view, move.as_json())
            for reason in reasons(state, move):
                assert facts.bear_out(reason), (GAME.dump(state), move.as_json(), reason)
                seen.add(reason.why)
            assert len(explain(state, move).reason) <= 60
    assert seen == set(WORDS)


@pytest.mark.parametrize(
    ("text", "kind", "reason"),
    [
        ("E1:a0 F0", "E", "finishes your borgo: +8"),
        ("E1:a0 F0 . A1:a0", "L", "finishes your borgo and more: +10"),
        ("E1:a0 . G0:b0 F0 F0", "G", "joins a rival's borgo, worth 14"),
        ("E1:a0 F0", "G", "grows your borgo to 3 tiles"),
    ],
)
def test_advice_is_the_strong_move_with_its_weightiest_reason(text, kind, reason):
    state = board(text, in_hand=0).draw(kind).state
    advice = GAME.advise(state, "strong", Random(0))
    assert (advice.move, advice.reason) == (GAME.choose(state, "strong", Random(0)), reason)


def test_a_review_counts_the_points_that_a_move_gave_away():
    state = board("E1:a0 F0 . . E1:b0 G0", pile="E", in_hand=0).draw("E").state
    own, rivals = ({"x": x, "y": 0, "rot": 3, "figure": None} for x in (2, 6))
    blunder = GAME.appraise(state, rivals, Random(0))
    assert (blunder.loss, blunder.better.move) == ((8 - 2) - (3 - 6), own)
    assert GAME.appraise(state, own, Random(0)).loss == 0
