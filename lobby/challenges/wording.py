"""The notices of challenges and rematches, in words."""

from django.urls import reverse
from django.utils.translation import gettext as _

from lobby.contract import games
from lobby.inbox.models import Notice
from lobby.inbox.wording import Worded, words_for


@words_for("challenge")
def challenge(notice: Notice) -> Worded:
    return _worded(notice, _("%(name)s has challenged you"), _offer(notice))


@words_for("rematch")
def rematch(notice: Notice) -> Worded:
    return _worded(notice, _("%(name)s has asked for a rematch"), _offer(notice))


@words_for("challenge_accepted")
def accepted(notice: Notice) -> Worded:
    text = _("%(game)s. A game with a clock starts when everyone has the table open.")
    return _worded(notice, _("%(name)s has taken the last seat"), text % {"game": _game(notice)})


@words_for("challenge_declined")
def declined(notice: Notice) -> Worded:
    return _worded(notice, _("%(name)s has declined your challenge"), _offer(notice))


@words_for("rematch_declined")
def rematch_declined(notice: Notice) -> Worded:
    return _worded(notice, _("%(name)s has declined your rematch"), _offer(notice))


@words_for("challenge_lapsed")
def lapsed(notice: Notice) -> Worded:
    return _worded(notice, _("%(name)s did not answer your challenge"), _offer(notice))


def _worded(notice: Notice, title: str, text: str) -> Worded:
    name = notice.sender.username if notice.sender else ""
    return Worded(title % {"name": name}, text, reverse("table", args=[notice.subject]))


def _offer(notice: Notice) -> str:
    if stake := notice.facts["stake"]:
        return _("%(game)s, for %(stake)d Taler") % {"game": _game(notice), "stake": stake}
    return _("%(game)s, with no stake") % {"game": _game(notice)}


def _game(notice: Notice) -> str:
    slug: str = notice.facts["game"]
    return str(games()[slug].info.name) if slug in games() else slug
