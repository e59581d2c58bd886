"""Links that an admin hands to a player who has lost their password."""

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.urls import reverse

from lobby.accounts.models import User


def path_for(user: User) -> str:
    """Good for three days, and only until the player next logs in or sets a password."""
    return reverse(
        "account_reset_password_from_key",
        kwargs={
            "uidb36": user_pk_to_url_str(user),
            "key": default_token_generator.make_token(user),
        },
    )
