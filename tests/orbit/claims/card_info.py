"""What the info window says that a card or the pile means for you now."""

from msgspec.structs import replace

from orbit.rules import heap
from orbit.rules.cards import CARDS
from tests.orbit.claims.base import (
    PLENTY,
    after,
    as_active,
    can_take,
    claim,
    gets_turn,
    happens,
    joined_by,
    lacks,
    may_repel,
    next_cards,
    risk,
    taking,
    time_to_take,
)
from tests.orbit.helpers import GAME, take


def is_cost(said, cost, have):
    event = taking(said.state, said.you, said.card)
    return (cost, have) == (event["amount"] + event["fee"], said.own.coins)


def income(said):
    rich = said.state.paid(said.you, PLENTY)
    return time_to_take(rich, said.you).purses[said.you] - rich.purses[said.you]


def is_percent(percent, share):
    return abs(percent - 100 * share) < 1 and (percent == 0) == (share == 0)


@claim("You can pay: it costs you # coin(s), and you have #.")
def can_pay(said, cost, have):
    return can_take(said.state, said.you, said.card) and is_cost(said, cost, have) and cost <= have


@claim(
    "You can pay once you stop: it costs you # coin(s), you have #, and the full bay brings you #"
    " coins.",
    "You can pay if the bay stays this full: it costs you # coin(s), you have #, and the full bay"
    " brings you # coins.",
)
def can_pay_with_income(said, cost, have, brings):
    assert ("once you stop" in said.text) == (said.you == said.state.active)
    able = can_take(said.state, said.you, said.card)
    return able and is_cost(said, cost, have) and brings == income(said)


@claim(
    "You cannot pay: it costs you # coin(s), and you have #.",
    "You cannot pay: it costs you # coin(s), you have #, and the full bay brings you only # coins.",
)
def cannot_pay(said, cost, have, brings=0):
    able = can_take(said.state, said.you, said.card)
    return not able and is_cost(said, cost, have) and brings == income(said)


@claim("Take a freighter first, and you have more coins.")
def freighter_first(said):
    asked = time_to_take(said.state.paid(said.you, PLENTY), said.you)
    freighter = next(card for card in asked.bay if CARDS[card].type == "freighter")
    richer = after(asked, take(freighter))
    return richer.purses[said.you] > asked.purses[said.you] and can_take(
        richer, said.you, said.card
    )


@claim("You may take nothing more from this bay.")
def too_late(said):
    return not can_take(said.state.paid(said.you, PLENTY), said.you, said.card)


@claim("You have no coin for the fee.")
def no_fee(said):
    return not can_take(said.state, said.you, said.card) and said.own.coins + income(said) == 0


@claim("If the bay stays this full, it brings you the coin for the fee.")
def fee_from_income(said):
    return can_take(said.state, said.you, said.card) and said.own.coins == 0


@claim("Of that, # coin goes to Seat# as a fee.", "That includes a fee of # coin to Seat#.")
def fee(said, coins, seat):
    event = taking(said.state, said.you, said.card)
    return (event["fee"], event["fee_to"]) == (coins, seat)


@claim("It brings you # coin(s).", "With your traders it brings you # coins.")
def brings(said, coins):
    state = after(said.state, "dock") if said.place == "waiting" else said.state
    event = taking(state, said.you, said.card)
    return event["amount"] == coins and bool(event["bonus"]) == ("traders" in said.text)


@claim(
    "With # laser(s) you could repel it when it is revealed.",
    "With # laser(s) you could not repel it.",
)
def repels(said, lasers):
    assert lasers == sum(CARDS[person].lasers for person in said.own.crew)
    return may_repel(said.state, said.you, said.card) != ("could not" in said.text)


@claim("No laser can repel it.")
def never_repelled(said):
    return not may_repel(joined_by(said.state, 0, *["mercenary-1"] * 9), 0, said.card)


@claim("With # laser(s) you can repel it now.")
def repels_now(said, lasers):
    event = GAME.play(said.state, {"do": "repel"})[1][0]
    return (event["seat"], event["lasers"]) == (said.you, lasers)


@claim("If it docks, the bay jams.", "The bay would jam.")
def docking_jams(said):
    return happens("jam", GAME.play(said.state, {"do": "dock"})[1])


@claim("Makes the mission * possible for you.")
def enables(said, name):
    mission = "mission-" + name.lower().replace(" ", "-")
    hired = joined_by(said.state, said.you, said.card)
    missing = [lacks(state, said.you, mission) for state in (said.state, hired)]
    return mission in said.state.missions and missing == [1, 0] and gets_turn(said.state, said.you)


def can_complete(said, seat):
    return gets_turn(said.state, seat) and not lacks(said.state, seat, said.card)


def rivals_who_can(said):
    seats = range(len(said.state.seats))
    return [f"Seat{seat}" for seat in seats if seat != said.you and can_complete(said, seat)]


@claim("Your crew can complete it in your turn.")
def ready(said):
    return can_complete(said, said.you)


@claim("You still lack # person(s).")
def lacking(said, count):
    return lacks(said.state, said.you, said.card) == count


@claim("You have no turn left for it.")
def no_turn(said):
    return not gets_turn(said.state, said.you)


@claim("* could complete it already.", "* could each complete it already.")
def rivals_ready(said, names):
    return names.replace(",", "").replace(" and", "").split() == rivals_who_can(said)


@claim("No rival could complete it yet.")
def no_rival_ready(said):
    return not rivals_who_can(said)


@claim("Jam risk with the next card: #% (# of # cards).")
def jam_risk(said, percent, jam, count):
    state = after(said.state, said.move) if said.move and said.state.waiting else said.state
    return next_cards(state)[::2] == (jam, count) and is_percent(percent, risk(state))


@claim("If the freighter is repelled, the jam risk is #%.", "If it docks, the jam risk is #%.")
def jam_risk_after(said, percent):
    state = after(said.state, "repel" if "repelled" in said.text else "dock")
    return state.turns == said.state.turns and is_percent(percent, risk(state))


@claim("Nobody is docking.")
def nobody_docks(said):
    return not {"reveal", "dock"} & {move["do"] for move in GAME.legal(said.state)}


@claim(
    "# more freighter would jam, but can be repelled.",
    "# more freighters would jam, but can be repelled.",
)
def repellable(said, count):
    return next_cards(said.state)[1] == count


@claim("The pile is empty: the discard is shuffled first.")
def reshuffles(said):
    return happens("reshuffle", GAME.play(as_active(said.state, 0), {"do": "reveal"})[1])


@claim("A levy would cost you # coins.")
def levy(said, coins):
    state = replace(as_active(said.state, 0), pile=heap.added(heap.EMPTY, ["levy-vp"]))
    return GAME.draw(after(state, "reveal"), "levy-vp")[1][1]["lost"][said.you] == coins
