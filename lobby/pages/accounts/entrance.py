"""Signing up, logging in and resetting a password: allauth's views, made to know guests."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from allauth.account import views as allauth
from allauth.account.adapter import get_adapter
from allauth.account.utils import complete_signup
from allauth.core import ratelimit
from django.conf import settings
from django.contrib import auth, messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from lobby.accounts import actions, first_admin, guests, rates
from lobby.accounts.forms import LoginForm, NewPasswordForm, ResetPasswordForm, SignupForm
from lobby.accounts.models import User
from lobby.errors import Conflict

logger = logging.getLogger(__name__)


def is_member(request: HttpRequest) -> bool:
    return request.user.is_authenticated and not guests.of(request)


@contextmanager
def _keeping_session_data(request: HttpRequest) -> Iterator[None]:
    """Django empties the session at a login, which would lose an accepted invitation."""
    kept = {key: value for key, value in request.session.items() if not key.startswith("_")}
    yield
    request.session.update(kept | dict(request.session.items()))


class Login(allauth.LoginView):  # type: ignore[misc]
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if is_member(request):
            return redirect(self.get_authenticated_redirect_url())
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: LoginForm) -> Any:
        if guests.of(self.request):
            with _keeping_session_data(self.request):
                auth.logout(self.request)
        return super().form_valid(form)


class Signup(allauth.SignupView):  # type: ignore[misc]
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return self.for_member() if is_member(request) else super().dispatch(request)

    def for_member(self) -> HttpResponse:
        return redirect(self.get_authenticated_redirect_url())

    def get_form_kwargs(self) -> dict[str, Any]:
        return {**super().get_form_kwargs(), "guest": guests.of(self.request)}

    def get_initial(self) -> dict[str, Any]:
        guest = guests.of(self.request)
        chose_a_name = guest and not guest.username[-4:].isdigit()
        return {"username": guest.username} if guest and chose_a_name else {}

    def form_valid(self, form: SignupForm) -> Any:
        if not rates.has_room(self.request, "new_account"):
            return ratelimit.respond_429(self.request)
        adapter = get_adapter()
        # Hashing is slow, and on SQLite every move would wait for a transaction that holds it.
        user = adapter.save_user(self.request, adapter.new_user(self.request), form, commit=False)
        try:
            with transaction.atomic():
                self.save(user)
        except Conflict as refusal:
            form.add_error("username", refusal.message)
            return self.form_invalid(form)
        rates.count(self.request, "new_account")
        messages.success(self.request, _("Welcome, %(name)s!") % {"name": user.username})
        with _keeping_session_data(self.request):
            return complete_signup(self.request, user, None, self.get_success_url())

    def save(self, user: User) -> None:
        actions.sign_up(user)


class FirstAdmin(Signup):
    """Makes a new account the admin, or the one that is logged in."""

    template_name = "accounts/first_admin.html"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        first_admin.check(kwargs["key"])
        return super().dispatch(request)

    def for_member(self) -> HttpResponse:
        if self.request.method != "POST":
            return render(self.request, self.template_name)
        first_admin.promote(self.request.user, self.kwargs["key"])
        return redirect(self.get_success_url())

    def get_form_kwargs(self) -> dict[str, Any]:
        return {**super().get_form_kwargs(), "invited": True}

    def get_success_url(self) -> str:
        return "/admin/"

    def save(self, user: User) -> None:
        super().save(user)
        first_admin.promote(user, self.kwargs["key"])


class ResetPassword(allauth.PasswordResetView):  # type: ignore[misc]
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not settings.MAIL_ENABLED:
            return render(request, "accounts/ask_the_admin.html", {"operator": settings.OPERATOR})
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: ResetPasswordForm) -> Any:
        try:
            return super().form_valid(form)
        except OSError:
            # Only where mail goes to a file: a mail server is left to a job.
            logger.exception("A password reset could not be written")
            form.add_error(None, _("The mail could not be sent. Try later, or ask the admin."))
            return self.form_invalid(form)


class NewPassword(allauth.PasswordResetFromKeyView):  # type: ignore[misc]
    """Where a reset link leads. Whoever is logged in stays so until the form is sent."""

    def logout(self) -> None:
        """allauth calls this on opening the link, which would cost a guest their games."""

    def form_valid(self, form: NewPasswordForm) -> Any:
        if self.request.user.is_authenticated and self.request.user != self.reset_user:
            with _keeping_session_data(self.request):
                auth.logout(self.request)
        return super().form_valid(form)
