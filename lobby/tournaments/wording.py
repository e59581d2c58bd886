"""A tournament's notices in words."""

from collections.abc import Callable
from datetime import UTC, datetime

from django.utils.translation import gettext as _

from lobby.inbox import wording
from lobby.inbox.models import Notice
from lobby.tournaments.models import Tournament
from lobby.web import time_zone


def _words(cause: str) -> Callable[[Callable[[Notice], str]], None]:
    """The sentence is filled from the facts. A tap leads to the table if there is one."""

    def register(sentence: Callable[[Notice], str]) -> None:
        @wording.words_for(f"tournament_{cause}")
        def worded(notice: Notice) -> wording.Worded:
            place = notice.table or Tournament(id=notice.facts["id"])
            text = sentence(notice)
            if notice.facts.get("fee"):
                text += " " + _("Your entry fee of %(fee)d Taler was returned.")
            text %= {**notice.facts, **_named(notice)}
            return wording.Worded(notice.facts["name"], text, place.get_absolute_url())

    return register


def _named(notice: Notice) -> dict[str, str]:
    """What is worded only when it is read: the sender's name, and a time in the reader's zone."""
    named = {"name": str(notice.sender)}
    if until := notice.facts.get("until"):
        named["when"] = time_zone.written(datetime.fromtimestamp(until, UTC), "D, j. M, H:i")
    return named


@_words("round")
def _round(notice: Notice) -> str:
    if notice.facts["final"]:
        return _("You were called to your table in the final.")
    return _("Round %(round)d has begun. You were called to your table.")


@_words("bye")
def _bye(notice: Notice) -> str:
    return _("You have no opponent in round %(round)d, which counts as a win.")


@_words("forfeit")
def _forfeit(notice: Notice) -> str:
    if notice.facts.get("final"):
        return _("You forfeited your game in the final.")
    return _("You forfeited round %(round)d. Two forfeits in a row withdraw you.")


@_words("dropped")
def _dropped(notice: Notice) -> str:
    return _("You were withdrawn after two forfeits in a row.")


@_words("withdrawn")
def _withdrawn(notice: Notice) -> str:
    return _("You were taken out of the tournament.")


@_words("asks")
def _asks(notice: Notice) -> str:
    return _("%(name)s asked to enter late.")


@_words("admitted")
def _admitted(notice: Notice) -> str:
    return _("You were admitted to the tournament.")


@_words("declined")
def _declined(notice: Notice) -> str:
    return _("You were not admitted.")


@_words("round_over")
def _round_over(notice: Notice) -> str:
    if notice.facts.get("final"):
        return _("All games of this round of the final are over.")
    return _("All games of round %(round)d are over.")


@_words("corrected")
def _corrected(notice: Notice) -> str:
    if notice.facts.get("final"):
        return _("Your result in the final was corrected: %(reason)s")
    return _("Your result of round %(round)d was corrected: %(reason)s")


@_words("begun")
def _begun(notice: Notice) -> str:
    return _("The tournament has begun. Its deadline is %(when)s.")


@_words("finished")
def _finished(notice: Notice) -> str:
    if notice.facts["prize"]:
        return _("You finished in place %(rank)d, and won %(prize)d Taler.")
    return _("You finished in place %(rank)d.")


@_words("called_off")
def _called_off(notice: Notice) -> str:
    return _("The tournament was called off.")
