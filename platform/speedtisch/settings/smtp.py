"""The mail server. With none set, the site sends no mail."""

from .environment import address, env

_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}
_url = address("EMAIL_URL", *_PORTS, "consolemail", "filemail")
_mail = env.email("EMAIL_URL") if _url else env.email_url_config("dummymail://")
if _usual_port := _PORTS.get(_url.partition("://")[0]):
    _mail["EMAIL_BACKEND"] = "lobby.mail.smtp.EmailBackend"
    _mail["EMAIL_PORT"] = _mail["EMAIL_PORT"] or _usual_port
globals().update(_mail)

MAIL_ENABLED = bool(_url)
DEFAULT_FROM_EMAIL = env.str("SPEEDTISCH_FROM_EMAIL", "speedtisch@localhost")
# Seconds for one reply of the server, and for a whole mail.
EMAIL_TIMEOUT: int = env.int("SPEEDTISCH_MAIL_TIMEOUT", 15)
MAIL_DEADLINE = 3 * EMAIL_TIMEOUT
