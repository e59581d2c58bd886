"""Every legal move with its value in coins, as the normal or the strong computer sees it."""

from typing import NamedTuple

from lobby.contract import Move
from orbit import rules
from orbit.computer.finish import wins_by_stopping
from orbit.computer.judge import Judge, judge_for
from orbit.computer.lookahead import Lookahead, joined
from orbit.computer.position import position_of
from orbit.computer.rivals import Rivals
from orbit.computer.trading import Trader
from orbit.computer.weights import Weights
from orbit.rules import State
from orbit.rules.cards import CARDS
from orbit.rules.docking import jam_risk, would_jam
from orbit.rules.numbers import DOCKMASTER_BAY, DOCKMASTER_COINS
from orbit.rules.trading import takes_on_stopping


class Rated(NamedTuple):
    move: Move
    value: float
    cards: tuple[str, ...] = ()  # what it takes, or would take after stopping
    steps: tuple[str, ...] = ()  # the cards and missions after the move that its value counts


def judge_of(state: State, weights: Weights) -> Judge:
    return judge_for(position_of(state, weights), state.mover)


def best_move(state: State, weights: Weights) -> Move:
    moves = rules.legal(state)
    return moves[0] if len(moves) == 1 else rate(state, weights)[0].move


def rate(state: State, weights: Weights) -> list[Rated]:
    """Best first. Equal moves keep the order of `legal`, which saves androids for later."""
    judge = judge_of(state, weights)
    rivals = Rivals(judge.position)
    if state.phase == "docking":
        rated = _docking(state, judge, rivals)
    elif state.phase == "waiting":
        rated = _waiting(state, judge, rivals)
    else:
        trader = Trader(judge, rivals)
        rated = [
            Rated(move, *trader.after(move, state.bay, state.takes)) for move in rules.legal(state)
        ]
    return sorted(rated, key=lambda option: -option.value)


def _docking(state: State, judge: Judge, rivals: Rivals) -> list[Rated]:
    ahead = Lookahead(state, judge, rivals)
    stop = _stop(state, judge, rivals, ahead)
    if state.revealed and judge.weights.goal and wins_by_stopping(state, judge, stop.cards):
        risk = jam_risk(state)
        at_stake = max(0.0, stop.value - ahead.jam)
        rated = [stop, Rated({"do": "reveal"}, stop.value - at_stake * risk.jam / risk.of)]
    else:
        # The plan knows how cards combine, and the lookahead does not: carry the difference over.
        combined = stop.value - ahead.stopping(ahead.bay)
        reveal = Rated({"do": "reveal"}, combined + ahead.going_on(ahead.bay, ahead.jam - combined))
        rated = [reveal, stop] if state.revealed else [reveal]
    turn = max(option.value for option in rated)
    for move in rules.legal(state):
        if move["do"] == "mission":
            done = judge.doing(judge.holding, move["card"], tuple(move["give"]))
            rated.append(Rated(move, turn + judge.gain(done)))
    return rated


def _stop(state: State, judge: Judge, rivals: Rivals, ahead: Lookahead) -> Rated:
    if judge.weights.plan_length == 1:
        wanted = [card for card in state.bay if judge.card_value(CARDS[card])]
        wanted.sort(key=lambda card: -judge.card_value(CARDS[card]))
        cards = tuple(wanted[: takes_on_stopping(state)])
        return Rated({"do": "stop"}, ahead.stopping(ahead.bay), cards, cards)
    full = len(state.bay) >= DOCKMASTER_BAY
    earned = DOCKMASTER_COINS * judge.crew.dockmasters if full else 0
    holding = judge.holding._replace(coins=judge.holding.coins + earned)
    plan = Trader(judge, rivals).best(holding, state.bay, takes_on_stopping(state))
    value = plan.value + ahead.income(len(state.bay)) - earned
    return Rated({"do": "stop"}, value, plan.cards, plan.steps)


def _waiting(state: State, judge: Judge, rivals: Rivals) -> list[Rated]:
    ahead = Lookahead(state, judge, rivals)
    repel = max(ahead.stopping(ahead.bay), ahead.going_on(ahead.bay, ahead.jam))
    if would_jam(state, state.waiting):
        dock = ahead.jam
    else:
        bay = joined(ahead.bay, ahead.arrival(CARDS[state.waiting]))
        dock = max(ahead.stopping(bay), ahead.going_on(bay, ahead.jam))
    return [Rated({"do": "repel"}, repel), Rated({"do": "dock"}, dock)]
