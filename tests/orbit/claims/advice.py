"""The reasons that the advice gives for a move."""

from orbit.rules import heap
from orbit.rules.cards import CARDS
from tests.orbit.claims.base import (
    after,
    claim,
    gets_turn,
    happens,
    idle_step,
    lacks,
    may_repel,
    risk,
)
from tests.orbit.helpers import GAME, take


def played(said):
    return after(said.state, said.move)


def took(said):
    """The move's own event, before any income that follows it."""
    return GAME.play(said.state, said.move)[1][0]


def gets_later_turn(said):
    return gets_turn(played(said), said.you, ended=said.state.turns + 1)


def in_play(state):
    cards = [*heap.spread(state.pile), *heap.spread(state.discard), *state.bay]
    return [CARDS[card] for card in set(cards)]


def is_named(card, words):
    return card.removeprefix("mission-").split("-")[0] in words.lower()


@claim("The first card cannot jam.", "The next card cannot jam.")
def safe(said):
    return risk(said.state) == 0 and said.state.revealed == ("next" in said.text)


@claim("A better bay may come, at the risk of a jam.")
def risky(said):
    return 0 < risk(said.state) < 1


@claim("The next card is sure to jam.")
def hopeless(said):
    return risk(said.state) == 1


@claim("Expected gain if you keep docking: * coins.")
def gain(said, amount):
    """An estimate cannot be checked, but it must agree with the values beside it."""
    values = {option["move"]["do"]: option["value"] for option in said.counsel["options"]}
    number = float(amount.replace("−", "-"))
    if not {"reveal", "stop"} <= values.keys():
        return number == said.counsel["gain"]
    return abs(values["reveal"] - values["stop"] - number) < 0.16  # all three are rounded


@claim("You would then take no card.")
def takes_nothing(said):
    state = played(said)
    if said.counsel["options"][0]["move"] != said.move or state.phase != "trading":
        return not said.plan
    return GAME.choose(state, "strong", None)["do"] != "take"


@claim("Then: *.")
def plan(said, steps):
    state = played(said)
    for words, move in zip(steps.split(", "), said.plan, strict=True):
        assert words.startswith("take" if move["do"] == "take" else "complete")
        assert is_named(move["card"], words)
        assert (state.mover, state.turns) == (said.you, said.state.turns)
        state = after(state, move)
    return True


@claim("Give up *.")
def gives_up(said, persons):
    return all(is_named(person, persons) for person in took(said)["give"])


@claim("That prevents the jam.")
def prevents_jam(said):
    jams = [happens("jam", GAME.play(said.state, move)[1]) for move in (said.move, {"do": "dock"})]
    return jams == [False, True]


@claim("Letting it dock would raise the jam risk.")
def keeps_room(said):
    return risk(after(said.state, "dock")) > risk(played(said))


@claim("The bay stays as it is.")
def keeps_bay(said):
    return played(said).bay == said.state.bay


@claim("It adds a corporation, and coins to choose.")
def adds_corporation(said):
    return len(set(played(said).corporations)) == len(said.state.corporations) + 1


@claim("The bay would jam.")
def jams(said):
    return happens("jam", GAME.play(said.state, said.move)[1])


@claim("That leaves # card(s) to choose from.", "No card can be taken right away.")
def choice(said, count=0):
    state = played(said)
    moves = GAME.legal(state) if (state.turns, state.mover) == (said.state.turns, said.you) else []
    return sum(take(card) in moves for card in state.bay) == count


@claim("That makes # victory point(s) and # coin(s) in all.")
def holding(said, vp, coins):
    return (took(said)["vp"], took(said)["purses"][said.you]) == (vp, coins)


@claim("That completes the crew for *.")
def completes_crew(said, name):
    (mission,) = (each for each in said.state.missions if is_named(each, name))
    return missing_before_and_after(said, mission) == [1, 0]


@claim("That costs you nothing.")
def free(said):
    return played(said).purses[said.you] >= said.own.coins


@claim("It brings coins.")
def brings_coins(said):
    return took(said)["purses"][said.you] > said.own.coins


@claim("It brings only what the fee costs.")
def only_fee(said):
    return took(said)["purses"][said.you] == said.own.coins and took(said)["fee"]


@claim("It brings victory points.", "It brings no victory point.")
def brings_vp(said):
    return (took(said)["vp"] > said.own.vp) != ("no victory" in said.text)


@claim("With that you reach the goal.")
def reaches_goal(said):
    state = played(said)
    while state.turns == said.state.turns:
        state = idle_step(state)
    has_mission = said.own.missions or not state.options.need_mission
    return state.last_round and has_mission and said.own.vp < 12 <= took(said)["vp"]


def missing_before_and_after(said, mission):
    return [lacks(state, said.you, mission) for state in (said.state, played(said))]


@claim("That makes a mission possible.")
def enables_mission(said):
    enabled = [1, 0] in [missing_before_and_after(said, each) for each in said.state.missions]
    return enabled and gets_turn(played(said), said.you)


@claim("A step towards a mission.")
def towards_mission(said):
    unrevealed = [card.id for card in in_play(said.state) if card.type == "mission"]
    steps = [missing_before_and_after(said, each) for each in (*said.state.missions, *unrevealed)]
    return any(old > new for old, new in steps) and gets_later_turn(said)


@claim("With that you can repel more freighters.")
def more_lasers(said):
    freighters = [card.id for card in in_play(said.state) if card.type == "freighter"]
    old, new = (
        sum(may_repel(state, said.you, card) for card in freighters)
        for state in (said.state, played(said))
    )
    return new > old and gets_later_turn(said)


@claim("The ability can pay off in later turns.")
def ability(said):
    person = CARDS[said.move["card"]]
    fleets = {card.corporation for card in in_play(said.state) if card.type == "freighter"}
    return gets_later_turn(said) and (person.role != "trader" or person.corporation in fleets)
