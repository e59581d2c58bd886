"""The inbox: a person's notices, the newest first."""

from collections.abc import Hashable, Sequence
from typing import Any

from django.conf import settings
from django.db.models import Count, Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from lobby import clock
from lobby.accounts.access import own
from lobby.accounts.models import User
from lobby.inbox import notices, wording
from lobby.inbox.models import Kind, Notice
from lobby.web.polled import Polled
from lobby.web.pushed import Part, Reader, user_ids

PAGE_SIZE = 30
EVERY_SECONDS = 20
TEMPLATE = "inbox/list.html"
ICONS: dict[str, str] = {
    Kind.INVITATION: "people",
    Kind.YOUR_TURN: "play",
    Kind.REMINDER: "clock",
    Kind.GAME_OVER: "seal",
    Kind.TOURNAMENT: "trophy",
}


@require_safe
@own
def inbox(request: HttpRequest, user: User) -> HttpResponse:
    before = _id_in(request.GET.get("before", ""))
    context = {
        "list": render_to_string(TEMPLATE, _context(user, before)) if before else _newest(user),
        "kept_days": round(settings.NOTICES_KEPT / 86_400),
    }
    return render(request, "inbox/inbox.html", context)


@require_safe
@own
def poll(request: HttpRequest, user: User) -> HttpResponse:
    return _newest(user).answer(request)


@require_safe
@own
def open_notice(request: HttpRequest, user: User, notice_id: int) -> HttpResponse:
    """Reads it, and leads to what it is about."""
    notice = notices.of(user.pk).filter(pk=notice_id).first()
    if notice is None:
        return redirect("inbox")
    notices.mark_read(user.notices.filter(pk=notice_id))
    return redirect(wording.of(notice).path)


@require_POST
@own
def read_all(request: HttpRequest, user: User) -> HttpResponse:
    """Up to the newest that the page showed, so that one which has just come stays unread."""
    notices.mark_read(user.notices.filter(pk__lte=_id_in(request.POST.get("newest", ""))))
    return redirect("inbox")


def _id_in(text: str) -> int:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 19 else 0


def _newest(user: User) -> Polled:
    return Polled.of(reverse("inbox_list"), EVERY_SECONDS, TEMPLATE, _context(user), "notices")


def _context(user: User, before: int = 0) -> dict[str, Any]:
    found, has_older = notices.page_of(user.pk, PAGE_SIZE, before)
    return {
        "rows": [(notice, wording.of(notice), ICONS[notice.kind]) for notice in found],
        "newest": found[0].pk if found else 0,
        "older_than": found[-1].pk if has_older else 0,
        "is_first_page": not before,
        "unread": notices.unread_count(user.pk),
    }


def _render(reader: Reader, user: User | None) -> str:
    return _newest(user).content if user else ""


def _revisions(readers: Sequence[Reader]) -> list[Hashable]:
    theirs = Notice.objects.filter(user__in=user_ids(readers)).values_list("user")
    found = {row[0]: row for row in theirs.annotate(Max("pk"), Count("pk"), Count("read_at"))}
    # The day counts too, for "today".
    return [(it, found.get(it.user_id), timezone.localdate(clock.now(), it.zone)) for it in readers]


PART = Part("notices", _render, _revisions, frozenset({notices.NEWS}))
