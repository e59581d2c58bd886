"""All that the table shows, so that the browser needs no rule. See docs/speedorbit.md."""

from msgspec.structs import asdict

from lobby.contract import Json
from orbit.rules import forecast, missions
from orbit.rules.cards import CARDS, Card
from orbit.rules.crew import abilities
from orbit.rules.docking import jam_risk, risks_after_waiting, would_jam
from orbit.rules.ending import vp_curve
from orbit.rules.income import levy_on
from orbit.rules.moves import plain_moves
from orbit.rules.numbers import GOAL_VP
from orbit.rules.state import State
from orbit.rules.trading import takes_on_stopping


def view(state: State) -> Json:
    bay = [CARDS[card] for card in state.bay]
    turns_left = forecast.turns_left(state)
    seats = [_seat(state, index, bay, left) for index, left in enumerate(turns_left)]
    docking = state.phase in forecast.DOCKING_PHASES
    jam, of, repellable, reshuffle = jam_risk(state)
    shown: Json = {
        "phase": state.phase,
        "active": state.active,
        "to_move": None if state.phase in ("over", "drawing") else state.mover,
        "start": 0,
        "turns": state.turns,
        "turn_limit": state.turn_limit,
        "goal": GOAL_VP,
        "need_mission": state.options.need_mission,
        "scenario": state.options.scenario,
        "without": list(state.options.without),
        "last_round": state.last_round,
        "pile": 0 if reshuffle else of,
        "discard": sum(state.discard),
        "bay": list(state.bay),
        "corporations": len(state.corporations),
        "waiting": _waiting(state) if state.waiting else None,
        "missions": list(state.missions),
        "risk": {"jam": jam, "of": of, "repellable": repellable, "reshuffle": reshuffle},
        "risk_after": _risk_after(state) if state.waiting else None,
        "takes": takes_on_stopping(state) if docking else state.takes,
        "can": plain_moves(state),
        "takeable": list(seats[state.mover]["affords"]) if state.takes else [],
        "doable": [_dialog(state, CARDS[mission]) for mission in missions.doable(state)],
        "seats": seats,
    }
    if state.phase == "over":
        shown["stats"] = [asdict(seat.stats) for seat in state.seats]
        shown["curve"] = [vp_curve(seat, state.turns) for seat in state.seats]
    return shown


def _seat(state: State, index: int, bay: list[Card], turn_left: bool) -> Json:
    seat = state.seats[index]
    crew, fee = abilities(seat.crew), state.fee(index)
    income = forecast.income_due(state, index)
    amounts, affords, affords_with_income, repels = [], [], [], []
    for place, card in enumerate(bay):
        amount = crew.amount(card)
        amounts.append(amount)
        short = fee - seat.coins
        if card.type == "person":
            short += amount
        elif card.yields_to(crew.lasers):
            repels.append(place)
        if short <= 0:
            affords.append(place)
        elif short <= income:
            affords_with_income.append(place)

    lacks, ready = [], []
    enables: dict[str, list[str]] = {}
    for mission in state.missions:
        missing, enablers = missions.outlook(crew.volunteers, mission)
        lacks.append(missing)
        if not missing:
            ready.append(mission)
        for role in enablers:
            enables.setdefault(role, []).append(mission)

    return {
        "coins": seat.coins,
        "vp": seat.vp,
        "lasers": crew.lasers,
        "crew": list(seat.crew),
        "missions": list(seat.missions),
        "fee": fee,
        "levy": levy_on(seat.coins),
        "amounts": amounts,
        "affords": affords,
        "repels": repels,
        "ready": ready,
        "enables": enables,
        "lacks": lacks,
        "may_take": forecast.waits_to_take(state, index)
        or (index == state.mover and state.takes > 0),
        "income": income,
        "affords_with_income": affords_with_income,
        "turn_left": turn_left,
    }


def _waiting(state: State) -> Json:
    amount = abilities(state.seats[state.active].crew).amount(CARDS[state.waiting])
    return {"card": state.waiting, "jams": would_jam(state, state.waiting), "amount": amount}


def _risk_after(state: State) -> Json:
    repelled, docked = risks_after_waiting(state)
    return {"repel": repelled._asdict(), "dock": docked._asdict() if docked else None}


def _dialog(state: State, mission: Card) -> Json:
    seat = state.seats[state.active]
    payments = []
    for give in missions.payments(abilities(seat.crew).volunteers, mission.id):
        lost = missions.vp_of(give)
        after = seat.vp + mission.vp - lost
        payments.append({"give": list(give), "vp_lost": lost, "vp_after": after})
    return {"card": mission.id, "vp": mission.vp, "coins": mission.coins, "payments": payments}
