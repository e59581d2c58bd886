"""Confirming an address, and ending mail. A link from a mail needs no login."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST

from lobby.accounts.access import own
from lobby.accounts.models import User
from lobby.inbox import mail_links, mailing
from lobby.pages.inbox.choices import note_locale
from lobby.web.address import site_url

link_from_a_mail = require_http_methods(["GET", "HEAD", "POST"])


@require_POST
@own
def ask_for_confirmation(request: HttpRequest, user: User) -> HttpResponse:
    mailing.ask_for_confirmation(user, site_url(request))
    note_locale(request, user)
    message = _("A link is on its way to %(address)s. Open it to confirm the address.")
    messages.success(request, message % {"address": user.email})
    return redirect("notice_settings")


@link_from_a_mail
@never_cache
def confirm(request: HttpRequest, key: str) -> HttpResponse:
    """It takes a button, since a mail filter that opens links must not confirm for a stranger."""
    is_done = request.method == "POST"
    owner = mail_links.confirm(key, site_url(request)) if is_done else mail_links.to_confirm(key)
    return render(request, "inbox/confirm.html", {"owner": owner, "is_done": is_done})


@csrf_exempt  # A mail program posts here by itself (RFC 8058), and the key is the proof.
@link_from_a_mail
@never_cache
def end(request: HttpRequest, key: str) -> HttpResponse:
    owner = mail_links.to_end(key) if request.method == "HEAD" else mail_links.end(key)
    return render(request, "inbox/ended.html", {"owner": owner})
