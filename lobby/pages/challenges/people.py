"""The person whom an address names."""

from django.utils.translation import gettext as _

from lobby.accounts.models import User
from lobby.errors import NotFound


def person_with(user_id: int) -> User:
    person = User.objects.filter(pk=user_id, deleted_at=None).first()
    if person is None:
        raise NotFound("no_such_player", _("There is no such player."))
    return person
