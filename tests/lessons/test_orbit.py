"""What Speedorbit's lessons say of every legal move, held against what that move did."""

import re

import pytest

from lobby.contract import games
from orbit.rules.cards import CARDS
from speedtisch.contract_suite.lesson_lines import lines

GAME = games()["orbit"]


class Facts:
    def __init__(self, before, step):
        self.do, self.card = step.move["do"], CARDS.get(step.move.get("card"))
        self.before, self.after = GAME.view(before), GAME.view(step.state)
        was, self.you = self.before["seats"][step.seat], self.after["seats"][step.seat]
        self.juno = self.after["seats"][1 - step.seat]
        self.coins, self.vp = self.you["coins"] - was["coins"], self.you["vp"] - was["vp"]
        self.jam = next((event for event in step.events if event["type"] == "jam"), None)
        self.may_go_on = self.after["to_move"] == step.seat and self.after["phase"] == "trading"
        self.has_won = self.after["phase"] == "over" and GAME.result(step.state).ranks[1] == 1
        self.risk = [self.before["risk"]["jam"], self.before["risk"]["of"]]
        self.bay = [CARDS[card] for card in self.after["bay"]]

    def best(self, view):
        return max(CARDS[card].coins for card in view["bay"])

    def took(self, role):
        return self.do == "take" and role in (self.card.role, self.card.type)

    def tied(self):
        return self.after["phase"] == "over" and self.you["vp"] == self.juno["vp"] == 12


def earning(goal):
    return [
        ("There are your", "on", lambda f: f.best(f.after) == goal and [goal]),
        ("Now take", "on", lambda f: f.may_go_on and f.best(f.after) == goal and [goal]),
        ("Too early", "wrong", lambda f: f.do == "stop" and f.best(f.before) < goal and [goal]),
        ("took nothing", "wrong", lambda f: f.do == "pass" and not f.coins),
        ("brings only", "wrong", lambda f: f.coins < goal and not f.may_go_on and [f.coins]),
    ]


# By lesson: words of an answer, its outcome, when it is true, and the numbers that it must name.
CLAIMS = {
    "coins": [
        *earning(3),
        ("coins yet", "on", lambda f: f.best(f.after) < 3),
        ("A person costs", "on", lambda f: f.bay[-1].type == "person"),
        ("A jam!", "wrong", lambda f: f.jam and f.best(f.before) == 3 and f.risk),
        ("for you", "right", lambda f: f.coins == 3 and [3]),
    ],
    "luck": [
        ("A fourth", "on", lambda f: (f.after["corporations"], f.after["takes"]) == (4, 2)),
        ("A jam!", "wrong", lambda f: f.jam and f.before["takes"] == 2 and f.risk),
        ("Take two", "on", lambda f: f.may_go_on and f.after["takes"] == 2),
        ("Three corp", "wrong", lambda f: (f.after["corporations"], f.after["takes"]) == (3, 1)),
        ("without the guard", "wrong", lambda f: f.do == "pass" and not f.you["crew"]),
        ("Hire the guard", "on", lambda f: f.may_go_on and [f.you["coins"]]),
        ("one card left", "wrong", lambda f: f.after["takes"] == 1 and [f.you["coins"], 5]),
        ("second and last", "wrong", lambda f: f.took("freighter") and not f.may_go_on),
        ("and a laser", "right", lambda f: f.you["lasers"] == 1 and [f.vp, f.after["goal"]]),
    ],
    "lasers": [
        *earning(4),
        ("Two Helios", "wrong", lambda f: f.jam["corporation"] == "helios" and [f.you["lasers"]]),
        ("Repelled", "on", lambda f: f.do == "repel" and f.you["lasers"] == 2),
        ("that Nox", "wrong", lambda f: f.jam["card"] == "nox-c3-dx" and [f.best(f.before)]),
        ("instead of a jam", "right", lambda f: [f.coins]),
    ],
    "following": [
        ("Passing", "wrong", lambda f: (f.coins, f.vp, f.bay) == (0, 0, [])),
        ("The guard", "wrong", lambda f: f.took("guard") and [f.vp]),
        ("A freighter", "wrong", lambda f: not f.vp and [f.card.coins - f.coins]),
        ("With that fee", "right", lambda f: [f.vp, f.card.price, 1, f.you["coins"] - f.coins]),
    ],
    "missions": [
        ("hired nobody", "wrong", lambda f: f.do == "pass" and not f.before["doable"]),
        ("was ready", "wrong", lambda f: f.do == "pass" and bool(f.before["doable"])),
        ("The Probe", "wrong", lambda f: f.took("scientist") and f.you["lacks"] == [1, 1]),
        ("not coins", "wrong", lambda f: f.took("freighter") and not f.may_go_on),
        ("Guards go", "wrong", lambda f: f.took("guard") and not f.you["ready"]),
        ("stands in", "on", lambda f: f.took("android") and f.you["ready"] == ["mission-ark"]),
        ("Three persons", "right", lambda f: [f.card.vp - f.vp, f.card.vp, f.coins]),
    ],
    "last-round": [
        ("is over", "wrong", lambda f: f.after["phase"] == "over" and [12, f.you["vp"]]),
        ("but Juno", "wrong", lambda f: f.tied() and [12, f.juno["coins"], f.you["coins"]]),
        ("you win", "right", lambda f: f.tied() and [12, f.you["coins"], f.juno["coins"]]),
    ],
}


@pytest.mark.parametrize("lesson", GAME.lessons, ids=lambda lesson: lesson.slug)
def test_the_answer_to_every_legal_move_is_true_of_that_move(lesson):
    heard = set()
    for line, before, (verdict, steps) in lines(GAME, lesson):
        facts = Facts(before, steps[0])
        ((words, outcome, holds),) = (c for c in CLAIMS[lesson.slug] if c[0] in verdict.text)
        truth = holds(facts)
        assert truth, (line, verdict)
        assert verdict.outcome == outcome
        if isinstance(truth, list):
            assert [int(number) for number in re.findall(r"\d+", verdict.text)] == truth
        if lesson.slug == "last-round":
            assert facts.has_won == (outcome == "right")
        heard.add(words)
    assert len(heard) == len(CLAIMS[lesson.slug])


@pytest.mark.parametrize("lesson", GAME.lessons, ids=lambda lesson: lesson.slug)
def test_a_position_holds_each_card_as_often_as_the_box(lesson):
    state = lesson.position()
    held = [card for seat in state.seats for card in seat.crew + seat.missions]
    out = [*held, *state.bay, *state.missions, *filter(None, [state.waiting])]
    assert min(state.pile) >= 0
    assert len(out) + sum(state.pile) + sum(state.discard) == 120


def test_the_lessons_end_with_missions_and_the_last_round():
    assert [lesson.slug for lesson in GAME.lessons] == list(CLAIMS)
