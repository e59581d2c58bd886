"""The settings of notices: each kind by push and by mail, and the language that they are in."""

from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views import i18n
from django.views.decorators.http import require_POST, require_safe

from lobby.accounts.access import own
from lobby.accounts.models import User
from lobby.inbox import browsers, preferences
from lobby.inbox.models import Channel, Kind
from lobby.web import time_zone


@require_safe
@own
def overview(request: HttpRequest, user: User) -> HttpResponse:
    chosen = preferences.of(user.pk)
    usable = {
        Channel.PUSH: settings.PUSH_ENABLED,
        Channel.MAIL: preferences.gets_mail(user, chosen),
    }
    meanings = _meanings()
    rows = [
        (kind, meanings[kind], [(it, usable[it], chosen.wants(it, kind)) for it in Channel])
        for kind in Kind
    ]
    context = {
        "rows": rows,
        "usable": [channel for channel in Channel if usable[channel]],
        "has_push": settings.PUSH_ENABLED,
        "is_subscribed": browsers.subscription_of(request).filter(user=user).exists(),
        "has_mail": settings.MAIL_ENABLED,
        "is_confirmed": usable[Channel.MAIL],
        "wants_mail": any(chosen.wants(Channel.MAIL, kind) for kind in Kind),
        "mail_minutes": round(settings.MAIL_PAUSE / 60),
    }
    return render(request, "inbox/settings.html", context)


@require_POST
@own
def save(request: HttpRequest, user: User) -> HttpResponse:
    """Only the channels that the form offered, since a disabled box is sent like an empty one."""
    with transaction.atomic():
        for channel in set(Channel.values).intersection(request.POST.getlist("channel")):
            preferences.choose(user.pk, channel, request.POST.getlist(channel))
    note_locale(request, user)
    messages.success(request, _("Saved."))
    return redirect("notice_settings")


def set_language(request: HttpRequest) -> HttpResponse:
    """Django's switch, which pushes and mails follow too."""
    language = request.POST.get("language", "")
    if isinstance(request.user, User) and language in dict(settings.LANGUAGES):
        note_locale(request, request.user, language)
    return i18n.set_language(request)


def note_locale(request: HttpRequest, user: User, language: str = "") -> None:
    zone = time_zone.of(request)
    preferences.note_locale(user.pk, language or get_language() or "", zone.key if zone else "")


def _meanings() -> dict[Kind, str]:
    return {
        Kind.INVITATION: _("A challenge, a rematch or a friend request"),
        Kind.YOUR_TURN: _("At a slow table, or one with no clock"),
        Kind.REMINDER: _("A deadline is near"),
        Kind.GAME_OVER: _("While you were away"),
        Kind.TOURNAMENT: _("Your round begins, or the tournament ends"),
    }
