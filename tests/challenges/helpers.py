from lobby.accounts.models import Friendship
from lobby.clock import now
from lobby.inbox.models import Notice
from tests.tables.helpers import waiting

DAY = 86_400
NO_CLOCK = {"clocks": {"clock": None}}


def challenge(host, *invited, players=None, **settings):
    names = [person.username for person in invited]
    return waiting(host, players=players or 1 + len(invited), invite=names, **settings)


def befriend(one, other):
    Friendship.objects.create(asker=one, asked=other, accepted_at=now())


def unread(user):
    """The causes of this person's unread invitations."""
    found = Notice.objects.filter(user=user, kind="invitation", read_at=None).order_by("pk")
    return list(found.values_list("cause", flat=True))
