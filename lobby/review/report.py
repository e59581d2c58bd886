"""A master's review as the page reads it, with one sentence on luck and mistakes for each seat."""

from dataclasses import asdict

from django.utils.translation import gettext as _

from lobby.contract import Json
from lobby.review import verdicts
from lobby.review.models import MasterReview
from lobby.review.verdicts import Entry, Split
from lobby.tables.models import Table

NOTABLE_LUCK = 0.005  # less than this would be shown as 0


def described(table: Table, review: MasterReview, since: int = 0) -> Json:
    """The entries after the first `since`. Once it is finished, also what they add up to."""
    status = "compiling" if review.is_compiling else "working"
    answer: Json = {
        "status": "failed" if review.has_failed else status,
        "first": review.first,
        "total": review.total,
        "entries": review.entries[since:],
    }
    if not review.is_finished:
        return answer
    game = table.rules
    is_played_out = game.to_move(game.load(table.state.encode(), table.state_format)) is None
    # Whoever has left ranks last, whatever the board says. And alone, nobody is beaten.
    is_decided = is_played_out and len(table.seats) > 1 and not any(s.is_out for s in table.seats)
    seats = [
        _of_seat(review.entries, index, seat.name, is_decided)
        for index, seat in enumerate(table.seats)
    ]
    return answer | {"status": "finished", "is_played_out": is_played_out, "seats": seats}


def _of_seat(entries: list[Entry], seat: int, name: str, is_decided: bool) -> Json:
    split = verdicts.split(entries, seat)
    by_luck = sorted(entries, key=lambda entry: entry.luck[seat])
    worst, best = by_luck[0], by_luck[-1]
    parts = in_hundredths(split)
    return {
        "split": parts,
        "sentence": sentence(name, parts, split.end if is_decided else None),
        "findings": verdicts.findings(entries, seat),
        "exercises": verdicts.exercises(entries, seat),
        "luckiest": best.number if best.luck[seat] > NOTABLE_LUCK else None,
        "unluckiest": worst.number if worst.luck[seat] < -NOTABLE_LUCK else None,
    }


def in_hundredths(split: Split) -> dict[str, int]:
    """The rest takes up the rounding, so the figures that a reader sees add up."""
    parts = {name: round(100 * value) for name, value in asdict(split).items()}
    return parts | {"rest": 2 * parts["end"] - sum(parts.values())}


def sentence(name: str, parts: dict[str, int], result: float | None) -> str:
    """It names a cause only if that is the largest, and larger than what is left unexplained."""
    luck, own, others = parts["luck"], parts["own"], parts["others"]
    cause = None
    if result in (0, 1):
        towards = 1 if result else -1
        pushes = {
            key: towards * parts[key] for key in ("luck", "own", "stand_in", "others", "rest")
        }
        second, first = sorted(pushes.values())[-2:]
        if first > max(0, second):
            cause = max(pushes, key=lambda key: pushes[key])

    if result == 1 and cause == "luck":
        text = _("%(name)s won more by luck (%(luck)s) than by others’ mistakes (%(others)s).")
    elif result == 1 and cause == "others" and luck < 0:
        text = _("%(name)s won by others’ mistakes (%(others)s), in spite of bad luck (%(luck)s).")
    elif result == 1 and cause == "others":
        text = _("%(name)s won more by others’ mistakes (%(others)s) than by luck (%(luck)s).")
    elif cause == "luck" and own == 0:
        text = _("%(name)s lost to bad luck (%(luck)s), not to mistakes.")
    elif cause == "luck":
        text = _("%(name)s lost more to bad luck (%(luck)s) than to mistakes (%(own)s).")
    elif cause == "own" and luck >= 0:
        text = _("%(name)s lost to mistakes (%(own)s), not to luck (%(luck)s).")
    elif cause == "own":
        text = _("%(name)s lost more to mistakes (%(own)s) than to bad luck (%(luck)s).")
    elif cause == "stand_in":
        text = _("%(name)s lost most by the moves that the computer made instead (%(stand_in)s).")
    elif others:
        text = _(
            "For %(name)s, luck came to %(luck)s, own mistakes to %(own)s,"
            " and the others’ to %(others)s."
        )
    else:
        text = _("For %(name)s, luck came to %(luck)s, and mistakes to %(own)s.")
    return text % ({key: _signed(value) for key, value in parts.items()} | {"name": name})


def _signed(number: int) -> str:
    return f"{number:+d}".replace("-", "\N{MINUS SIGN}") if number else "0"
