"""What an admin can do to an account."""

from datetime import timedelta
from uuid import uuid4

from django import forms
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from lobby import clock
from lobby.accounts import actions, erasure, reset_links
from lobby.accounts.models import User
from lobby.backoffice.base import ObjectAction, Outcome
from lobby.taler import actions as taler

MANAGES_PLAYERS = "accounts.change_user"


class SilenceForm(forms.Form):
    hours = forms.TypedChoiceField(
        label=_("For how long"),
        coerce=int,
        initial=24,
        choices=[(1, _("An hour")), (24, _("A day")), (168, _("A week")), (8760, _("A year"))],
    )


class CorrectionForm(forms.Form):
    amount = forms.IntegerField(
        label=_("Amount"),
        help_text=_("A negative amount takes Taler away."),
        min_value=-taler.LARGEST_CORRECTION,
        max_value=taler.LARGEST_CORRECTION,
    )
    reason = forms.CharField(label=_("Reason"), help_text=_("The player sees it."), max_length=200)
    # So that a form that is sent twice books once.
    key = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4)


def is_above(admin: User, player: User) -> bool:
    """Only a superuser may touch staff, or a reset link would be a way up."""
    has_powers = player.is_staff or player.is_superuser
    return player.deleted_at is None and (admin.is_superuser or not has_powers)


def may_punish(admin: User, player: User) -> bool:
    return is_above(admin, player) and player != admin


def is_silenced(player: User) -> bool:
    return player.silenced_until is not None and player.silenced_until > clock.now()


def silence(admin: User, player: User, hours: int) -> Outcome:
    until = clock.now() + timedelta(hours=hours)
    actions.silence(player, until)
    # The history keeps this sentence for readers in any time zone.
    local = timezone.localtime(until)
    values = {"time": date_format(local, "DATETIME_FORMAT"), "zone": local.tzname()}
    return Outcome(_("Silenced until %(time)s (%(zone)s).") % values)


def end_silence(admin: User, player: User) -> Outcome:
    actions.end_silence(player)
    return Outcome(str(_("The player may chat again.")))


def ban(admin: User, player: User) -> Outcome:
    actions.ban(player)
    return Outcome(str(_("The player is banned.")))


def lift_ban(admin: User, player: User) -> Outcome:
    actions.lift_ban(player)
    return Outcome(str(_("The ban is lifted.")))


def correct(admin: User, player: User, amount: int, reason: str, key: object) -> Outcome:
    taler.correct(player, amount, reason, admin, str(key))
    values = {"amount": f"{amount:+}", "reason": reason}
    return Outcome(_("%(amount)s Taler are booked: %(reason)s") % values)


def make_reset_link(admin: User, player: User) -> Outcome:
    return Outcome(str(_("A reset link was made.")), reset_links.path_for(player))


def erase(admin: User, player: User) -> Outcome:
    erasure.erase(player)
    player.username = f"#{player.pk}"  # for the history, which must not keep the name
    return Outcome(str(_("The account is deleted.")))


SILENCE = ObjectAction(
    "silence",
    _("Silence"),
    _("The player can go on playing, but cannot write in any chat."),
    MANAGES_PLAYERS,
    silence,
    lambda admin, player: may_punish(admin, player) and player.is_active,
    SilenceForm,
)
BAN = ObjectAction(
    "ban",
    _("Ban"),
    _(
        "The player is logged out everywhere, loses all tokens, cannot log in, and goes off all"
        " lists and waiting tables. For a guest this cannot be undone."
    ),
    MANAGES_PLAYERS,
    ban,
    lambda admin, player: may_punish(admin, player) and player.is_active,
)
ACTIONS = (
    ObjectAction(
        "correct",
        _("Correct Taler"),
        _("This books a new transfer between the bank and the player."),
        "taler.add_transfer",
        correct,
        lambda admin, player: not player.is_guest and player.deleted_at is None,
        CorrectionForm,
    ),
    ObjectAction(
        "reset",
        _("Make a reset link"),
        _("Whoever has the link can set a new password, once, within three days."),
        MANAGES_PLAYERS,
        make_reset_link,
        lambda admin, player: is_above(admin, player) and player.is_active and not player.is_guest,
    ),
    SILENCE,
    ObjectAction(
        "end-silence",
        _("End the silence"),
        _("The player can write in chats again."),
        MANAGES_PLAYERS,
        end_silence,
        lambda admin, player: may_punish(admin, player) and is_silenced(player),
    ),
    BAN,
    ObjectAction(
        "lift-ban",
        _("Lift the ban"),
        _("The player can log in again, and is back on the lists."),
        MANAGES_PLAYERS,
        lift_ban,
        # A guest has no password to log in again with.
        lambda admin, player: (
            may_punish(admin, player) and not (player.is_active or player.is_guest)
        ),
    ),
    ObjectAction(
        "erase",
        _("Delete the account"),
        _("This cannot be undone. Other people's games and the ledger stay whole."),
        "accounts.delete_user",
        erase,
        may_punish,
    ),
)
