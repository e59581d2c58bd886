"""Each sentence on a puzzle's moves is read back, and checked by playing it out."""

import re

import pytest
from msgspec.structs import replace

from orbit.names import card_name
from orbit.rules import heap, result
from orbit.rules.cards import CARDS
from orbit.rules.crew import abilities
from orbit.rules.missions import payments
from tests.orbit.helpers import ELEVEN_VP, GAME, Table, seat, take
from tests.puzzles.helpers import shipped_with_states

NAMES = ["Ada", "Bea", "Cleo"]
STANDING = r"(\d+) victory points? and (\d+) coins?"
REVEAL, STOP = {"do": "reveal"}, {"do": "stop"}


def standing(state, index):
    return GAME.scores(state)[index], state.purses[index]


def best_end(state, index, turn):
    """Every way through the rest of a seat's turn that reveals nothing."""
    if GAME.to_move(state) != index or state.turns != turn:
        return standing(state, index)
    moves = (move for move in GAME.legal(state) if move != REVEAL)
    return max(best_end(GAME.play(state, move)[0], index, turn) for move in moves)


def next_cards(state):
    drawing = GAME.play(state, REVEAL)[0]
    pile = GAME.pile(drawing)
    return [(pile.count(card), *GAME.draw(drawing, card)) for card in set(pile)]


def can_pay(crew, name):
    mission = next(card for card in CARDS if card.startswith("mission") and card_name(card) == name)
    return bool(payments(abilities(tuple(sorted(crew))).volunteers, mission))


def truths(state, move):
    """By the pattern of a sentence: what its groups must be, or a test of them."""
    me, turn, after = state.mover, state.turns, GAME.play(state, move)[0]
    card, events = move.get("card"), GAME.play(state, move)[1]

    def jams():
        drawn = next_cards(state)
        jamming = (n for n, _, events in drawn if any(each["type"] == "jam" for each in events))
        return sum(jamming), sum(n for n, _, _ in drawn)

    def better():
        now = best_end(state, me, turn)[0]
        return (sum(n for n, then, _ in next_cards(state) if best_end(then, me, turn)[0] > now),)

    def just_then():
        return card_name(card), events[0]["vp"], events[0]["purses"][me]

    def winner():
        index = result(after).ranks.index(1)
        return NAMES[index], *standing(after, index)

    def lacked(name, mission):
        crew = state.seats[NAMES.index(name)].crew
        return name != NAMES[me] and can_pay([*crew, card], mission) and not can_pay(crew, mission)

    def leads(name, *shown):
        rivals = [standing(after, n) for n in range(len(after.seats)) if n != me]
        is_last = max(GAME.scores(state)) >= 12
        return is_last and shown == max(rivals) == standing(after, NAMES.index(name))

    def hired(role):
        return lambda: card.startswith(role) and card in after.seats[me].crew

    def affordable():
        own_turn = replace(after, active=me)
        persons = [CARDS[each] for each in heap.spread(after.pile) if CARDS[each].role]
        return sum(own_turn.cost(me, each) <= after.purses[me] for each in persons), len(persons)

    def firsts():
        return [n for n, rank in enumerate(result(after).ranks) if rank == 1]

    def are(facts):
        return lambda *groups: groups == facts()

    over = after.phase == "over"
    return {
        r"You dock on: (\d+) of the (\d+) cards that can come jams? the bay": are(jams),
        r"You avoid the (\d+) cards? among (\d+) that jams? the bay": are(jams),
        rf"(?:You stop\. )?The bay as it is gets you to {STANDING} at best": are(
            lambda: best_end(state, me, turn)
        ),
        r"(\d+) cards? would put more victory points within your reach": are(better),
        rf"You (?:take the|hire the|complete the mission) (.+), and then have {STANDING}": are(
            just_then
        ),
        rf"You take nothing, and stay at {STANDING}": are(lambda: standing(after, me)),
        r"Your crew is then enough for the mission (.+)": lambda mission: can_pay(
            after.seats[me].crew, mission
        ),
        r"You then have (\d+) lasers?": are(lambda: (events[0]["lasers"],)),
        r"He lets you take one more card in each of your turns": hired("boss"),
        r"She makes every person a coin cheaper for you": hired("broker"),
        r"She gets you a coin more from each freighter of her corporation": hired("trader"),
        r"He pays you coins when the bay holds five cards or more": hired("dockmaster"),
        r"He pays you a coin at every jam": hired("scavenger"),
        r"Your coins are enough for (\d+) of the (\d+) persons in the pile": are(affordable),
        r"Your coins are enough for any person in the pile": lambda: len({*affordable()}) == 1,
        r"Your coins are enough for no person in the pile": lambda: affordable()[0] == 0,
        r"(\w+) could have used that card for the mission (.+)": lacked,
        rf"In this turn you can go on to {STANDING}": are(lambda: best_end(after, me, turn)),
        rf"With what is left in the bay, (\w+) can get to {STANDING}": are(
            lambda: (NAMES[after.mover], *best_end(after, after.mover, turn))
        ),
        rf"This is the last round, and (\w+) has {STANDING}": leads,
        r"You have reached the goal, so this round is the last": lambda: after.seats[me].vp >= 12,
        r"The game ends, and you win": lambda: over and firsts() == [me],
        r"The game ends, and you share first place": lambda: over and [me] != firsts() != [],
        rf"The game ends, and (\w+) is first with {STANDING}": are(winner),
    }


def test_all_that_is_said_on_any_move_of_a_puzzle_is_true():
    used = set()
    for puzzle, state in shipped_with_states("orbit"):
        for move in GAME.legal(state):
            patterns = truths(state, move)
            for text in GAME.puzzles.explain(state, move, NAMES[: len(state.seats)], ""):
                pattern = next(each for each in patterns if re.fullmatch(rf"{each}\.", text))
                groups = re.fullmatch(rf"{pattern}\.", text).groups()
                read = (int(each) if each.isdigit() else each for each in groups)
                assert patterns[pattern](*read), (puzzle.position.id(GAME), move, text)
                used.add(pattern)
    assert len(used) >= 12


@pytest.mark.parametrize(
    ("bay", "phase", "greediest"),
    [
        ("guard-1 pilot-1 helios-c4-d4", "trading", [take("guard-1"), take("pilot-1")]),
        ("guard-3 helios-c4-d4 aqua-c1-d1", "trading", [take("helios-c4-d4")]),
        ("helios-c4-d4", "docking", [REVEAL, STOP]),
    ],
)
def test_greed_is_for_vp_and_else_for_coins_and_ties_all_count(bay, phase, greediest):
    table = Table(seat(4), seat(), bay=bay, phase=phase, takes=int(phase == "trading"))
    assert GAME.puzzles.greediest(table.state) == greediest


@pytest.mark.parametrize(
    ("wrong", "solution", "told"),
    [
        (take("aqua-c1-d1"), take("guard-1"), "more victory points in this turn"),
        (take("aqua-c1-d1"), take("helios-c4-d4"), "more coins"),
        (take("guard-1"), take("pilot-1"), "a person in the bay"),
        (take("guard-1"), {"do": "pass"}, "less good than taking none"),
    ],
)
def test_a_wrong_card_is_told_what_it_lacks(wrong, solution, told):
    bay = "guard-1 pilot-1 helios-c4-d4 aqua-c1-d1"
    state = Table(seat(4), seat(), bay=bay, phase="trading", takes=1).state
    assert told in GAME.puzzles.fault(state, wrong, [solution], NAMES[:2], "buy")


def test_a_theme_does_not_depend_on_the_answer():
    state = Table(seat(4, ELEVEN_VP), seat(), bay="guard-1 aqua-c1-d1").state
    both = GAME.puzzles.theme(state, STOP, REVEAL), GAME.puzzles.theme(state, REVEAL, STOP)
    assert both == ("last_round", "last_round")
