"""The account's own pages: settings, tokens and deletion."""

from typing import Any

from allauth.account.adapter import get_adapter
from allauth.core import ratelimit
from django import forms
from django.conf import settings
from django.contrib import auth, messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_POST

from lobby.accounts import actions, erasure, tokens
from lobby.accounts.access import own
from lobby.accounts.models import User
from lobby.errors import Conflict, Forbidden
from lobby.tables.core import store
from lobby.tables.reading import queries


class PasswordCheck(forms.Form):
    """Asks for the password before a step that a borrowed browser must not take."""

    password = forms.CharField(
        label=gettext_lazy("Current password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, request: HttpRequest, user: User, **kwargs: Any) -> None:
        super().__init__(request.POST if request.method == "POST" else None, **kwargs)
        self.request, self.user = request, user
        if not user.has_usable_password():
            del self.fields["password"]

    def clean_password(self) -> None:
        if not ratelimit.consume(self.request, action="reauthenticate"):
            raise get_adapter().validation_error("too_many_login_attempts")
        if not self.user.check_password(self.cleaned_data["password"]):
            raise get_adapter().validation_error("incorrect_password")


class EmailForm(PasswordCheck):
    email = forms.EmailField(
        label=gettext_lazy("E-mail (optional)"),
        help_text=gettext_lazy("For resetting your password, and for notices if you want them."),
        required=False,
        max_length=254,
    )
    field_order = ["email", "password"]


class DeleteForm(PasswordCheck):
    def clean(self) -> None:
        if list(User.objects.admins()[:2]) == [self.user]:
            raise ValidationError(gettext("You are the only admin. Appoint another one first."))


class TokenForm(forms.Form):
    label = forms.CharField(label=gettext_lazy("What is the token for?"), max_length=60)


def _refuse_guest(user: User) -> None:
    if user.is_guest:
        raise Forbidden("guest", gettext("Sign up first: a guest cannot do this."))


def _settings_page(request: HttpRequest, user: User, **context: Any) -> HttpResponse:
    shown = {"tokens": user.tokens.order_by("pk"), "token_form": TokenForm(), **context}
    return render(request, "accounts/settings.html", shown)


def _back_to(section: str) -> HttpResponse:
    return redirect(f"{reverse('account_settings')}#{section}")


overview = own(_settings_page)


@own
def change_email(request: HttpRequest, user: User) -> HttpResponse:
    _refuse_guest(user)
    form = EmailForm(request, user, initial={"email": user.email})
    if not form.is_valid():
        return render(request, "accounts/email.html", {"form": form})
    actions.set_email(user, form.cleaned_data["email"])
    messages.success(request, gettext("Saved."))
    return redirect("account_settings")


@own
def make_token(request: HttpRequest, user: User) -> HttpResponse:
    _refuse_guest(user)
    if request.method != "POST":
        return _back_to("tokens")
    form = TokenForm(request.POST)
    if user.tokens.count() >= settings.MAX_TOKENS:
        form.add_error(None, gettext("You have too many tokens. Revoke one first."))
    if not form.is_valid():
        return _settings_page(request, user, token_form=form)
    return _settings_page(request, user, new_token=tokens.issue(user, form.cleaned_data["label"]))


@require_POST
@own
def revoke_token(request: HttpRequest, user: User, token_id: int) -> HttpResponse:
    user.tokens.filter(pk=token_id).delete()
    return _back_to("tokens")


@require_POST
@own
def mark_as_bot(request: HttpRequest, user: User) -> HttpResponse:
    _refuse_guest(user)
    is_bot = request.POST.get("bot") == "on"
    with transaction.atomic():
        # Sitting down locks the player too, so no stake can slip in between.
        user = store.lock_people([user.pk])[user.pk]
        if is_bot and queries.unfinished(user).filter(stake__gt=0).exists():
            raise Conflict("staked", gettext("Finish your games for a stake first."))
        actions.mark_as_bot(user, is_bot)
    return _back_to("bot")


@own
def delete(request: HttpRequest, user: User) -> HttpResponse:
    form = DeleteForm(request, user)
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    erasure.erase(user)
    auth.logout(request)
    messages.success(request, gettext("Your account is deleted. Thank you for playing."))
    return redirect("front")
