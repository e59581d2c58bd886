"""Players, how they log in, and who runs the site."""

import re

from django.core.exceptions import ImproperlyConfigured

from .environment import env
from .lobby import RATE_LIMITS
from .web import TRUSTED_PROXIES

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "UserAttributeSimilarity")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "front"
# Counted from the last day with a visit. It outlasts a guest, whose cookie is their only key.
SESSION_COOKIE_AGE = 90 * 86_400
GUEST_IDLE: int = env.int("SPEEDTISCH_GUEST_IDLE", 30 * 86_400)
MAX_TOKENS = 20

INVITATION_LASTS: int = env.int("SPEEDTISCH_INVITATION_LASTS", 7 * 86_400)
MAX_INVITATIONS: int = env.int("SPEEDTISCH_MAX_INVITATIONS", 20)
MAX_FRIEND_REQUESTS: int = env.int("SPEEDTISCH_MAX_FRIEND_REQUESTS", 20)
ASK_AGAIN_AFTER: int = env.int("SPEEDTISCH_ASK_AGAIN_AFTER", 3600)

ACCOUNT_ADAPTER = "lobby.accounts.adapter.Adapter"
ACCOUNT_FORMS = {
    "login": "lobby.accounts.forms.LoginForm",
    "signup": "lobby.accounts.forms.SignupForm",
    "change_password": "lobby.accounts.forms.ChangePasswordForm",
    "reset_password": "lobby.accounts.forms.ResetPasswordForm",
    "reset_password_from_key": "lobby.accounts.forms.NewPasswordForm",
}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "email"]
# A guest is logged in, and still needs these pages. Our views turn everyone else away.
ACCOUNT_AUTHENTICATED_LOGIN_REDIRECTS = False
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_PASSWORD_RESET_TOKEN_GENERATOR = "lobby.accounts.reset_links.TokenGenerator"
# An address serves for resets and notices, and a family may share one.
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_UNIQUE_EMAIL = False
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""


def _rate(name: str, default: str) -> str:
    """Rates in allauth's notation. They may count by address, and by whatever the default does."""
    given: str = env.str(name, default)
    counted_by = "|".join({"ip", *re.findall(r"ip|key|user", default)})
    pattern = rf"\d+/\d*[smhd]/({counted_by})"
    if not all(re.fullmatch(pattern, part.strip()) for part in given.split(",")):
        raise ImproperlyConfigured(f"{name} takes rates such as {default}, not {given!r}")
    return given


# A class of 60 behind one address must get in within a minute, typing errors and all. "key" is the
# name or recipient. It comes first, so that a locked-out name costs the address nothing.
_newcomers = _rate("SPEEDTISCH_SIGNUP_RATE", "100/m/ip,300/h/ip")
_rates = {
    "new_account": _newcomers,
    "guest": _newcomers,
    "signup": _rate("SPEEDTISCH_SIGNUP_FORM_RATE", "600/m/ip"),
    "wrong_club_code": _rate("SPEEDTISCH_WRONG_CLUB_CODE_RATE", "200/h/ip"),
    "login": _rate("SPEEDTISCH_LOGIN_RATE", "600/m/ip"),
    "login_failed": _rate("SPEEDTISCH_WRONG_PASSWORD_RATE", "5/5m/key,300/m/ip,600/h/ip"),
    "reset_password": _rate("SPEEDTISCH_RESET_MAIL_RATE", "5/m/key,100/m/ip,300/h/ip"),
    "reset_password_from_key": _rate("SPEEDTISCH_RESET_FORM_RATE", "300/m/ip"),
    "change_password": _rate("SPEEDTISCH_PASSWORD_CHANGE_RATE", "5/m/user"),
    "reauthenticate": _rate("SPEEDTISCH_PASSWORD_CHECK_RATE", "10/m/user"),
    "export": _rate("SPEEDTISCH_DOWNLOAD_RATE", "5/m/user"),
}
ACCOUNT_RATE_LIMITS = _rates if RATE_LIMITS else False
ALLAUTH_TRUSTED_PROXY_COUNT = TRUSTED_PROXIES

# For the imprint and the privacy page. In an address or a text, \n starts a new line.
OPERATOR: dict[str, str] = {
    part: env.str(f"SPEEDTISCH_OPERATOR_{part.upper()}", "", multiline=True)
    for part in ("name", "address", "email", "phone", "imprint", "privacy")
}
