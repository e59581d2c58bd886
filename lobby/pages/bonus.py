from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from lobby.accounts.access import own
from lobby.accounts.models import User
from lobby.errors import Refused
from lobby.pages.wayback import way_back
from lobby.taler import actions


@require_POST
@own
def claim(request: HttpRequest, user: User) -> HttpResponse:
    try:
        amount = actions.collect_bonus(user)
    except Refused as refusal:
        messages.warning(request, refusal.message)
    else:
        message = _("%(amount)s Taler for you. There is more tomorrow.")
        messages.success(request, message % {"amount": amount})
    return redirect(way_back(request))
