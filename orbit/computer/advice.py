"""A computer's options with their reasons: as facts for the table to word, and in English."""

from typing import Final

from lobby.contract import Advice, Json
from orbit.computer.judge import Judge
from orbit.computer.rating import Rated
from orbit.rules import State, jam_risk
from orbit.rules.cards import CARDS, MISSION_ROLES
from orbit.rules.docking import would_jam
from orbit.rules.missions import outlook

MAX_OPTIONS: Final = 3

_REASONS: Final = {
    "first_card": "Reveal the turn's first card",
    "go_on": "Dock on for a better bay",
    "stop": "Stop and trade",
    "avoids_jam": "Repel {waiting}, or it jams the bay",
    "keeps_room": "Repel {waiting} to keep the jam risk low",
    "worth_docking": "Let {waiting} dock",
    "jams": "Let {waiting} dock and jam the bay",
    "pass": "Take nothing more",
    "mission": "Do {card} for its vp and coins",
    "coins": "Take {card} for its coins",
    "goal": "Hire {card} to reach the goal",
    "enables_mission": "Hire {card}, who makes a mission possible",
    "towards_mission": "Hire {card} towards a mission",
    "lasers": "Hire {card}, whose lasers guard against jams",
    "ability": "Hire {card}, whose ability will pay",
    "vp": "Hire {card} for the vp",
}


def advice_from(state: State, judge: Judge, rated: list[Rated]) -> Advice:
    """Recommend the first of the rated moves."""
    shown = _with_whole_mission(judge, _one_for_each_card(rated))[:MAX_OPTIONS]
    options = [_option(state, judge, option) for option in shown]
    values = {option.move["do"]: option.value for option in rated}
    detail = {
        "phase": state.phase,
        "risk": jam_risk(state)._asdict() if state.phase == "docking" else None,
        "gain": _coins(values["reveal"] - values["stop"]) if "stop" in values else None,
        "vp_coins": _coins(judge.vp_coins),
        "options": options,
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


def _option(state: State, judge: Judge, option: Rated) -> Json:
    move = option.move
    return {
        "move": move,
        "value": _coins(option.value),
        "why": _why(state, judge, move["do"], move.get("card", "")),
        "cards": [move["card"]] if "card" in move else list(option.cards),
    }


def _why(state: State, judge: Judge, do: str, card: str) -> str:
    match do:
        case "reveal":
            return "go_on" if state.revealed else "first_card"
        case "repel":
            return "avoids_jam" if would_jam(state, state.waiting) else "keeps_room"
        case "dock":
            return "jams" if would_jam(state, state.waiting) else "worth_docking"
        case "take":
            return _why_take(state, judge, card)
    return do


def _why_take(state: State, judge: Judge, name: str) -> str:
    card = CARDS[name]
    if card.type == "freighter":
        return "coins"
    if judge.ends_game(judge.taking(judge.holding, card)) and not judge.ends_game(judge.holding):
        return "goal"
    if not judge.game_left and card.role not in MISSION_ROLES:
        return "vp"
    if card.role in MISSION_ROLES:
        if any(card.role in outlook(judge.crew.volunteers, each)[1] for each in state.missions):
            return "enables_mission"
        return "towards_mission" if judge.game_left else "vp"
    return "lasers" if card.lasers else "ability"


def _reason(state: State, detail: Json) -> str:
    best = detail["options"][0]
    words = _REASONS[best["why"]].format(card=best["move"].get("card"), waiting=state.waiting)
    sentences = [f"{words} (worth about {best['value']} coins)."]
    if detail["gain"] is not None:
        risk = detail["risk"]
        sentences.append(
            f"{risk['jam']} of {risk['of']} cards jam the bay, "
            f"and docking on is expected to bring {detail['gain']:+} coins."
        )
    return " ".join(sentences)


def _coins(value: float) -> float:
    return round(value, 1) + 0.0  # the sum turns -0.0 into 0.0
