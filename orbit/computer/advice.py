"""A computer's options with their reasons: as facts for the table to word, and in English."""

from typing import Final

from lobby.contract import Advice, Json, Move
from orbit.computer.judge import Judge
from orbit.computer.rating import Rated
from orbit.computer.reasons import REASONS, why
from orbit.rules import State, jam_risk, legal, play

MAX_OPTIONS: Final = 3


def advice_from(state: State, judge: Judge, rated: list[Rated]) -> Advice:
    """Recommend the first of the rated moves."""
    shown = _with_whole_mission(judge, _one_for_each_card(rated))[:MAX_OPTIONS]
    plans = [_plan(state, option) for option in shown]
    values = {option.move["do"]: option.value for option in rated}
    detail = {
        "phase": state.phase,
        "risk": jam_risk(state)._asdict() if state.phase == "docking" else None,
        "gain": _coins(values["reveal"] - values["stop"]) if "stop" in values else None,
        "vp_coins": _coins(judge.vp_coins),
        "options": [_option(state, *pair) for pair in zip(shown, plans, strict=True)],
        "plans": plans,
    }
    return Advice(rated[0].move, _reason(state, detail), detail)


def _one_for_each_card(rated: list[Rated]) -> list[Rated]:
    """Of the ways to pay for one mission, only the first."""
    firsts: dict[tuple[str, str], Rated] = {}
    for option in rated:
        firsts.setdefault((option.move["do"], option.move.get("card", "")), option)
    return list(firsts.values())


def _with_whole_mission(judge: Judge, rated: list[Rated]) -> list[Rated]:
    """A rating counts only what doing a ready mission adds to having it ready. Show all of it."""
    if not judge.is_active or "card" not in rated[0].move:
        return rated
    promised = judge.promised()
    first, *rest = (
        option._replace(value=option.value + promised) if "card" in option.move else option
        for option in rated
    )
    return [first, *sorted(rest, key=lambda option: -option.value)]


def _option(state: State, option: Rated, plan: list[Move]) -> Json:
    move = option.move
    return {
        "move": move,
        "value": _coins(option.value),
        "why": why(state, move),
        "cards": [move["card"]]
        if "card" in move
        else [step["card"] for step in plan if step["do"] == "take"],
    }


def _plan(state: State, option: Rated) -> list[Move]:
    """The further moves of this turn that the option's value counts, as far as they are legal."""
    if not option.steps:
        return []
    plan = []
    after, _events = play(state, option.move)
    for card in option.steps:
        if (after.turns, after.mover) != (state.turns, state.mover):
            break
        if move := next((move for move in legal(after) if move.get("card") == card), None):
            plan.append(move)
            after, _events = play(after, move)
    return plan


def _reason(state: State, detail: Json) -> str:
    best, plan = detail["options"][0], detail["plans"][0]
    words = REASONS[best["why"]].format(card=best["move"].get("card"), waiting=state.waiting)
    then = f", with {' and '.join(move['card'] for move in plan)} to follow" if plan else ""
    sentences = [f"{words} (worth about {best['value']} coins{then})."]
    if detail["gain"] is not None:
        risk = detail["risk"]
        sentences.append(
            f"{risk['jam']} of {risk['of']} cards jam the bay, "
            f"and docking on is expected to bring {detail['gain']:+} coins."
        )
    return " ".join(sentences)


def _coins(value: float) -> float:
    return round(value, 1) + 0.0  # the sum turns -0.0 into 0.0
