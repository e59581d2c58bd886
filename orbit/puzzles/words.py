"""What a move does, in sentences."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from lobby.contract import Move
from orbit.names import card_name
from orbit.puzzles import facts
from orbit.rules import State, jam_risk, play, result
from orbit.rules.cards import CARDS
from orbit.rules.crew import abilities
from orbit.rules.ending import reached_goal
from orbit.rules.forecast import is_closing, later_turns, turns_left
from orbit.rules.trading import take

Names = Sequence[str]


def explain(state: State, move: Move, names: Names) -> list[str]:
    after, _events = play(state, move)
    match move["do"]:
        case "reveal":
            told = [*_revealing(state)]
        case "stop":
            told = [*_stopping(state)]
        case "take":
            told = [*_taking(state, move["card"], names)]
        case "mission":
            done = _("You complete the mission %(card)s, and then have %(standing)s.")
            standing = _standing(facts.standing(after, state.mover))
            told = [done % {"card": card_name(move["card"]), "standing": standing}]
        case "repel":
            told = [_("You repel the freighter.")]
        case "dock":
            told = [_("You let the freighter dock.")]
        case _pass:
            standing = _standing(facts.standing(state, state.mover))
            told = [_("You take nothing, and stay at %(standing)s.") % {"standing": standing}]
    return [*told, *_outlook(state, move, after, names)]


def _revealing(state: State) -> Iterator[str]:
    risk = jam_risk(state)
    yield (
        ngettext(
            "You dock on: %(jam)s of the %(of)s cards that can come jams the bay.",
            "You dock on: %(jam)s of the %(of)s cards that can come jam the bay.",
            risk.jam,
        )
        % risk._asdict()
    )
    yield _("The bay as it is gets you to %(standing)s at best.") % {
        "standing": _standing(facts.reach(state))
    }
    if better := facts.improvers(state):
        yield ngettext(
            "%(n)s card would put more victory points within your reach.",
            "%(n)s cards would put more victory points within your reach.",
            better,
        ) % {"n": better}


def _stopping(state: State) -> Iterator[str]:
    yield _("You stop. The bay as it is gets you to %(standing)s at best.") % {
        "standing": _standing(facts.reach(state))
    }
    risk = jam_risk(state)
    yield (
        ngettext(
            "You avoid the %(jam)s card among %(of)s that jams the bay.",
            "You avoid the %(jam)s cards among %(of)s that jam the bay.",
            risk.jam,
        )
        % risk._asdict()
    )


def _taking(state: State, card: str, names: Names) -> Iterator[str]:
    mover, taken = state.mover, take(state, card, [])
    words = {"card": card_name(card), "standing": _standing(facts.standing(taken, mover))}
    if CARDS[card].type == "freighter":
        yield _("You take the %(card)s, and then have %(standing)s.") % words
        return
    yield _("You hire the %(card)s, and then have %(standing)s.") % words
    if (missions := facts.opened_missions(state, mover, card)) and turns_left(taken)[mover]:
        yield _("Your crew is then enough for the mission %(card)s.") % {
            "card": card_name(missions[0])
        }
    if CARDS[card].lasers and later_turns(taken)[mover]:
        lasers = abilities(taken.seats[mover].crew).lasers
        yield ngettext("You then have %(n)s laser.", "You then have %(n)s lasers.", lasers) % {
            "n": lasers
        }
    if later_turns(taken)[mover] and (ability := _ability(card)):
        yield ability
    for rival in range(len(state.seats)):
        if card in taken.bay or not facts.can_still_take(state, rival, card):
            continue
        if (missions := facts.opened_missions(state, rival, card)) and later_turns(state)[rival]:
            yield _("%(name)s could have used that card for the mission %(card)s.") % {
                "name": names[rival],
                "card": card_name(missions[0]),
            }


def _ability(card: str) -> str | None:
    return {
        "boss": _("He lets you take one more card in each of your turns."),
        "broker": _("She makes every person a coin cheaper for you."),
        "trader": _("She gets you a coin more from each freighter of her corporation."),
        "dockmaster": _("He pays you coins when the bay holds five cards or more."),
        "scavenger": _("He pays you a coin at every jam."),
    }.get(CARDS[card].role)


def _outlook(state: State, move: Move, after: State, names: Names) -> Iterator[str]:
    mover = state.mover
    if after.phase == "over":
        yield _ending(after, mover, names)
        return
    if facts.still_decides(state, after):
        best = facts.reach(after)
        if move["do"] != "stop" and best.vp > after.seats[mover].vp:
            yield _("In this turn you can go on to %(standing)s.") % {"standing": _standing(best)}
    elif after.phase == "follow" and (best := facts.reach(after)).vp > after.seats[after.mover].vp:
        yield _("With what is left in the bay, %(name)s can get to %(standing)s.") % {
            "name": names[after.mover],
            "standing": _standing(best),
        }
    is_done = move["do"] in ("take", "pass") and not facts.still_decides(state, after)
    cheap, persons = facts.affordable(after, mover)
    if is_done and persons > 1 and not is_closing(after):
        yield _purchasing_power(cheap, persons)
    if is_closing(state):
        rivals = (seat for seat in range(len(names)) if seat != mover)
        leader = max(rivals, key=lambda seat: facts.standing(after, seat))
        yield _("This is the last round, and %(name)s has %(standing)s.") % {
            "name": names[leader],
            "standing": _standing(facts.standing(after, leader)),
        }
    elif reached_goal(after, after.seats[mover]):
        yield _("You have reached the goal, so this round is the last.")


def _purchasing_power(cheap: int, persons: int) -> str:
    if cheap == persons:
        return _("Your coins are enough for any person in the pile.")
    if not cheap:
        return _("Your coins are enough for no person in the pile.")
    text = _("Your coins are enough for %(n)s of the %(of)s persons in the pile.")
    return text % {"n": cheap, "of": persons}


def _ending(over: State, mover: int, names: Names) -> str:
    winners = [seat for seat, rank in enumerate(result(over).ranks) if rank == 1]
    if winners == [mover]:
        return _("The game ends, and you win.")
    if mover in winners:
        return _("The game ends, and you share first place.")
    return _("The game ends, and %(name)s is first with %(standing)s.") % {
        "name": names[winners[0]],
        "standing": _standing(facts.standing(over, winners[0])),
    }


def _standing(standing: facts.Standing) -> str:
    vp, coins = standing
    return _("%(vp)s and %(coins)s") % {
        "vp": ngettext("%(n)s victory point", "%(n)s victory points", vp) % {"n": vp},
        "coins": ngettext("%(n)s coin", "%(n)s coins", coins) % {"n": coins},
    }
