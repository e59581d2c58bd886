"""A site with an HTTPS address, which a test still reaches by plain HTTP on loopback."""

from tests.settings import *  # noqa: F403

SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = SECURE_SSL_REDIRECT = False
