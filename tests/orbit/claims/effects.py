"""What the info window says that a kind of card does."""

from orbit.rules.cards import CARDS
from tests.orbit.claims.base import claim, lacks, taking
from tests.orbit.helpers import Table, seat

FIVE_PERSONS = "pilot-1 pilot-1 colonist-1 colonist-1 scientist-1"
MISSION_FOR_TWO = {"pilot": "convoy", "colonist": "outpost", "scientist": "probe"}


def incomes(table):
    return [(event["seat"], event["coins"]) for event in table.happened("income")]


def helps_with(person, role):
    return lacks(Table(seat(0, person)).state, 0, f"mission-{MISSION_FOR_TWO[role]}") == 1


@claim("Brings its coins to whoever takes it. A second * freighter in the bay causes a jam.")
def freighter(said, corporation):
    second = next(
        card for card in CARDS if card.startswith(corporation.lower()) and card != said.card
    )
    table = Table(seat(), bay=said.card)
    pays = taking(table.state, 0, said.card)["amount"] == CARDS[said.card].coins
    return pays and table.reveal(second).happened("jam")


@claim(
    "Give up these persons in your own turn to complete it. An android stands in for any of them."
)
def mission(said):
    persons = [f"{role}-1" for role in CARDS[said.card].needs]
    crews = [
        persons,
        *([*persons[:n], "android-1", *persons[n + 1 :]] for n in range(len(persons))),
    ]
    return not any(lacks(Table(seat(0, " ".join(crew))).state, 0, said.card) for crew in crews)


@claim(
    "Gives you # laser(s). With enough lasers you may repel a freighter; they are never used up."
)
def armed(said, lasers):
    table = Table(seat(0, said.card))
    for _ in range(2):
        table.reveal("aqua-c1-d1").play("repel")
    return table.happened("repel")[0]["lasers"] == lasers


@claim("Every * freighter that you take brings # coin more.")
def trader(said, corporation, coins):
    freighters = [card.id for card in CARDS.values() if card.type == "freighter"]
    return all(
        taking(Table(seat(0, said.card), bay=card).state, 0, card)["bonus"]
        == coins * card.startswith(corporation.lower())
        for card in freighters
    )


@claim("In your own turn you may take # card more.")
def boss(said, cards):
    table = Table(seat(9, said.card), seat(9, said.card), bay=FIVE_PERSONS).play("stop")
    return (table.state.takes, table.play("pass").state.takes) == (1 + cards, 1)


@claim("Every person costs you # coin less.")
def broker(said, coins):
    return taking(Table(seat(0, said.card), bay="pilot-1").state, 0, "pilot-1")["bonus"] == coins


@claim("You get # coins whenever your time to take begins with # or more cards in the bay.")
def dockmaster(said, coins, size):
    def earned(count):
        bay = " ".join(FIVE_PERSONS.split()[:count])
        own = Table(seat(9, said.card), bay=bay).play("stop")
        following = Table(seat(9), seat(9, said.card), bay=bay).play("stop", "pass")
        return incomes(own) + incomes(following)

    return (earned(size - 1), earned(size)) == ([], [(0, coins), (1, coins)])


@claim("You get # coin at every jam, and # whenever another player leaves you an empty bay.")
def scavenger(said, at_jam, at_empty_bay):
    seats = seat(), seat(0, said.card)
    jams = [Table(*seats, bay="nox-c1-d2", active=n).reveal("nox-c4-dx") for n in (0, 1)]
    empty = Table(*seats).reveal("mission-ark").play("stop")
    return [*map(incomes, [*jams, empty])] == [[(1, at_jam)], [(1, at_jam)], [(1, at_empty_bay)]]


@claim("Can be given up for a mission.")
def volunteer(said):
    return helps_with(said.card, CARDS[said.card].role)


@claim("Can be given up for a mission in place of a pilot, a colonist or a scientist.")
def android(said):
    return all(helps_with(said.card, role) for role in MISSION_FOR_TWO)
