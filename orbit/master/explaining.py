"""What any legal move does, for the table to word and in English. It passes no verdict."""

from lobby.contract import Advice, Json, Move
from orbit.computer.reasons import REASONS, why
from orbit.rules import State, jam_risk, missions, play, trading
from orbit.rules.cards import CARDS
from orbit.rules.crew import abilities
from orbit.rules.docking import Risk, risks_after_waiting
from orbit.rules.moves import check, read_move


def explain(state: State, move: Move) -> Advice:
    """Raises `MalformedMove` or `IllegalMove`."""
    check(state, read_move(move))
    reason = why(state, move)
    cards = [move["card"]] if "card" in move else []
    facts: Json = {}
    risk = jam_risk(state) if state.phase == "docking" and state.revealed else None
    if cards:
        facts, risk = _gains(state, move, reason), None
    elif move["do"] == "stop":
        facts = {"choice": _choice(state)}
    elif state.phase == "waiting":
        risk = risks_after_waiting(state)[move["do"] == "dock"]
    detail = {
        "phase": state.phase,
        "risk": risk and risk._asdict(),
        "options": [{"move": move, "why": reason, "cards": cards}],
        "facts": facts,
    }
    words = REASONS[reason].format(card=move.get("card"), waiting=state.waiting)
    return Advice(move, " ".join([f"{words}.", *_sentences(facts, risk)]), detail)


def _gains(state: State, move: Move, reason: str) -> Json:
    """What the mover has right after taking a card or doing a mission."""
    if move["do"] == "take":
        after = trading.take(state, move["card"], [])
    else:
        after = missions.do_mission(state, move["card"], tuple(move["give"]), [])
    seat = after.seats[state.mover]
    facts: Json = {"vp": seat.vp, "coins": seat.coins}
    if reason == "enables_mission":
        old, new = (abilities(each.seats[state.mover].crew).volunteers for each in (state, after))
        enabled = [
            mission
            for mission in state.missions
            if missions.payments(new, mission) and not missions.payments(old, mission)
        ]
        facts["enables"] = max(enabled, key=lambda mission: CARDS[mission].vp)
    return facts


def _choice(state: State) -> int:
    """How many cards of the bay the active seat could pay for as soon as it stops."""
    after, _events = play(state, {"do": "stop"})
    if after.phase != "trading":
        return 0
    takeable = trading.takeable(after)
    return sum(card in takeable for card in after.bay)


def _sentences(facts: Json, risk: Risk | None) -> list[str]:
    sentences = []
    if "enables" in facts:
        sentences.append(f"The crew is then complete for {facts['enables']}.")
    if "vp" in facts:
        sentences.append(f"Then vp: {facts['vp']}, coins: {facts['coins']}.")
    if "choice" in facts:
        sentences.append(f"Cards to choose from: {facts['choice']}.")
    if risk:
        sentences.append(f"The next card would jam the bay in {risk.jam} of {risk.of} cases.")
    return sentences
