"""Blocking a person, and choosing who may challenge you. Each floor above does its own part."""

from django.db import transaction
from django.utils.translation import gettext as _

from lobby.accounts import cooldowns, relations, signals
from lobby.accounts.models import Block, Challengers, Cooldown, User
from lobby.errors import Invalid, NotFound


@transaction.atomic
def block(user: User, other_id: int) -> User:
    """It ends their friendship too. Returns the other person. Asking twice does no harm."""
    if other_id == user.pk:
        raise Invalid("yourself", _("You cannot block yourself."))
    both = User.objects.filter(pk__in=[user.pk, other_id], deleted_at=None).order_by("pk")
    other = {person.pk: person for person in both.select_for_update(no_key=True)}.get(other_id)
    if other is None:
        raise NotFound("no_such_player", _("There is no such player."))
    if Block.objects.get_or_create(user=user, blocked=other)[1]:
        theirs = relations.friendship(user.pk, other_id)
        if theirs.filter(asker=user, accepted_at=None).exists():  # which this withdraws
            cooldowns.begin(user.pk, other_id, Cooldown.Of.FRIENDSHIP)
        theirs.delete()
        signals.blocked.send(User, user=user, other=other)
    return other


@transaction.atomic
def unblock(user: User, other_id: int) -> None:
    if found := user.blocks.filter(blocked=other_id).select_related("blocked").first():
        found.delete()
        signals.unblocked.send(User, user=user, other=found.blocked)


def set_challengers(user: User, choice: str) -> None:
    if choice not in Challengers.values:
        raise Invalid("bad_setting", _("Choose everyone, friends or nobody."))
    user.challengers = choice
    user.write(update_fields=["challengers"])
