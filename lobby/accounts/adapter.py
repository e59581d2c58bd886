"""Fits allauth to guests, bans and our names."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from lobby.accounts import actions, guests, reset_links
from lobby.accounts.models import User
from lobby.mail import outbox


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = {
        **DefaultAccountAdapter.error_messages,
        "username_password_mismatch": _("This name and this password do not go together."),
        "too_many_login_attempts": _("Too many attempts. Try again in a few minutes."),
        "enter_current_password": _("This is not your password."),
        "incorrect_password": _("This is not your password."),
    }

    def new_user(self, request: HttpRequest) -> User:
        """A guest who signs up stays the same player, and so keeps every game."""
        guest = guests.of(request)
        user = User.objects.get(pk=guest.pk) if guest else User()
        user.is_guest = False
        return user

    def set_password(self, user: User, password: str) -> None:
        actions.set_password(user, password)

    def send_password_reset_mail(self, user: User, email: str, context: dict[str, Any]) -> None:
        site_url = context["request"].build_absolute_uri("/").removesuffix("/")
        outbox.send(reset_links.compose_mail, user.pk, site_url)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account_settings")

    def get_client_ip(self, request: HttpRequest) -> str:
        try:
            return str(super().get_client_ip(request))
        except ImproperlyConfigured:
            # It passed fewer proxies than the site has, so its header cannot be believed.
            return str(request.META["REMOTE_ADDR"])

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """Wrong guesses count against one password, so a new one starts with none."""
        name = credentials.get("username", "")
        password_hash = User.objects.named(name).values_list("password", flat=True).first()
        return f"{name}:{password_hash}"

    def authentication_failed(self, request: HttpRequest, **credentials: Any) -> None:
        banned = User.objects.named(credentials["username"]).filter(is_active=False).first()
        if banned and banned.check_password(credentials["password"]):
            raise ValidationError(_("This account is banned. The admin can tell you more."))
