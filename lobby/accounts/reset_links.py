"""Links for a player who has lost their password."""

from typing import Any

from allauth.account.utils import user_pk_to_url_str
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.core.mail import EmailMessage
from django.urls import reverse

from lobby.accounts.models import User
from lobby.mail import outbox


class TokenGenerator(PasswordResetTokenGenerator):
    def _make_hash_value(self, user: Any, timestamp: int) -> str:
        """allauth's value, and after a ban the login generation too."""
        # Not at the top: that module makes an instance of this class while it is imported.
        from allauth.account.forms import EmailAwarePasswordResetTokenGenerator

        value: str = EmailAwarePasswordResetTokenGenerator()._make_hash_value(user, timestamp)
        return f"{value}|{user.login_generation}" if user.login_generation else value


def path_for(user: User) -> str:
    """Good for three days, and only until the player next logs in or sets a password."""
    return reverse(
        "account_reset_password_from_key",
        kwargs={
            "uidb36": user_pk_to_url_str(user),
            "key": TokenGenerator().make_token(user),
        },
    )


def compose_mail(user_id: int, site_url: str) -> EmailMessage | None:
    """Makes the link only now, as the mail is sent."""
    user = User.objects.filter(pk=user_id, is_active=True).exclude(email="").first()
    if user is None:
        return None
    context: dict[str, object] = {
        "username": user.username,
        "password_reset_url": site_url + path_for(user),
    }
    return outbox.from_templates("account/email/password_reset_key", user.email, context)
