"""The settings for who may challenge you, and blocking and unblocking a person."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from lobby.accounts import blocking, names, relations
from lobby.accounts.access import own
from lobby.accounts.models import User
from lobby.errors import Invalid
from lobby.pages.challenges.people import person_with
from lobby.pages.wayback import way_back


@require_POST
@own
def choose_challengers(request: HttpRequest, user: User) -> HttpResponse:
    blocking.set_challengers(user, request.POST.get("challengers", ""))
    return redirect(f"{reverse('account_settings')}#challenges")


@require_safe
@own
def find(request: HttpRequest, user: User) -> HttpResponse:
    """Leads from a typed name to the question whether to block. A guest has no profile for it."""
    name = request.GET.get("name", "")
    if person := User.objects.named(name).filter(deleted_at=None).first():
        return redirect("block", person.pk)
    quoted = name.replace("\0", "")[: 2 * names.LONGEST_CHOSEN]
    messages.warning(request, _("Nobody here is called “%(name)s”.") % {"name": quoted})
    return redirect("account_settings")


@require_http_methods(["GET", "HEAD", "POST"])
@own
def block(request: HttpRequest, user: User, user_id: int) -> HttpResponse:
    person = person_with(user_id)
    if person == user:
        raise Invalid("yourself", _("You cannot block yourself."))
    if request.method != "POST":
        context = {"person": person, "are_friends": relations.are_friends(user.pk, person.pk)}
        return render(request, "challenges/block.html", context)
    blocking.block(user, person.pk)
    messages.success(request, _("You have blocked %(name)s.") % {"name": person.username})
    return redirect("account_settings")


@require_POST
@own
def unblock(request: HttpRequest, user: User, user_id: int) -> HttpResponse:
    person = person_with(user_id)
    blocking.unblock(user, person.pk)
    messages.success(request, _("You no longer block %(name)s.") % {"name": person.username})
    return redirect(way_back(request))
