"""The bell in the masthead, which counts unread notices."""

from collections.abc import Hashable, Sequence

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from lobby.accounts.models import User
from lobby.inbox import notices
from lobby.inbox.models import Notice
from lobby.web.polled import Polled
from lobby.web.pushed import Part, Reader, user_ids

EVERY_SECONDS = 20
MOST_SHOWN = 99


def of(user: object) -> Polled:
    context: dict[str, object] = {}
    if isinstance(user, User):
        unread = notices.unread_count(user.pk)
        context = {"unread": unread, "shown": unread if unread <= MOST_SHOWN else f"{MOST_SHOWN}+"}
    return Polled.of(reverse("bell"), EVERY_SECONDS, "inbox/bell_link.html", context, "bell")


@require_safe
def poll(request: HttpRequest) -> HttpResponse:
    return of(request.user).answer(request)


def _revisions(readers: Sequence[Reader]) -> list[Hashable]:
    unread = Notice.objects.filter(user__in=user_ids(readers), read_at=None)
    counts: dict[int | None, int] = dict(unread.values_list("user").annotate(Count("pk")))
    return [(reader.user_id, counts.get(reader.user_id)) for reader in readers]


PART = Part("bell", lambda reader, user: of(user).content, _revisions, frozenset({notices.NEWS}))
