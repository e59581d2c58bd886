"""How notices are kept and delivered. Times are in seconds."""

from .environment import env, names
from .web import PUBLIC_URL

NOTICES_KEPT: int = env.int("SPEEDTISCH_NOTICES_KEPT", 30 * 86_400)
MAIL_PAUSE: int = env.int("SPEEDTISCH_MAIL_PAUSE", 3600)
CONFIRMATIONS_PER_HOUR: int = env.int("SPEEDTISCH_CONFIRMATIONS_PER_HOUR", 5)

PUSH_ENABLED = PUBLIC_URL.startswith("https://")
PUSH_TIMEOUT: int = env.int("SPEEDTISCH_PUSH_TIMEOUT", 10)
# A leading dot covers every name below it.
PUSH_HOSTS: list[str] = [host.lower() for host in names("SPEEDTISCH_PUSH_HOSTS")] or [
    "fcm.googleapis.com",  # Chrome, and most browsers on Android
    ".push.services.mozilla.com",  # Firefox
    ".push.apple.com",  # Safari
    ".notify.windows.com",  # Edge
]
