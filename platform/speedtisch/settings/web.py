"""Pages, languages, static files and what keeps them safe."""

from pathlib import Path
from urllib.parse import urlsplit

from .environment import address, choice, env, names, secret_key

_package = Path(__file__).resolve().parent.parent
# A wheel carries the site's frame inside this package; a checkout has it at the top.
_templates = next(
    folder
    for folder in (_package / "templates", _package.parent.parent / "templates")
    if folder.is_dir()
)

DEBUG = env.bool("SPEEDTISCH_DEBUG", False)
SECRET_KEY = secret_key()
ROOT_URLCONF = "speedtisch.urls"
ASGI_APPLICATION = "speedtisch.asgi.application"

PUBLIC_URL: str = address("SPEEDTISCH_URL", "https", "http").rstrip("/")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *names("SPEEDTISCH_HOSTS")]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname or "")
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
TRUSTED_PROXIES: int = env.int("SPEEDTISCH_TRUSTED_PROXIES", 0)

_https = PUBLIC_URL.startswith("https://")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = SECURE_SSL_REDIRECT = _https
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _https
SECURE_HSTS_SECONDS = env.int("SPEEDTISCH_HSTS_SECONDS", 31_536_000) if _https else 0
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if TRUSTED_PROXIES else None
# Browsers ignore this header, and complain, on plain HTTP to a name that is not localhost.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _https else None
CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "speedtisch.policy.content_security_policy",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "lobby.accounts.revocation.close_sockets_last",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "lobby.web.time_zone.use_readers_zone",
    "lobby.api.unknown_routes.errors_as_json",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "lobby.pages.accounts.ended_logins.redirect_whole_page",
    "lobby.accounts.visits.note_visits",
    "lobby.pages.errors.RefusalMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_templates],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "lobby.pages.context.frame",
            ]
        },
    }
]

LANGUAGE_CODE = choice("SPEEDTISCH_LANGUAGE", "en", "de")
LANGUAGES = [("de", "Deutsch"), ("en", "English")]
LOCALE_PATHS = [_templates.parent / "locale"]
LANGUAGE_COOKIE_AGE = 365 * 86_400
TIME_ZONE = env.str("SPEEDTISCH_TIME_ZONE", "Europe/Berlin")

# Static files are served from the apps, so there is nothing to collect. A browser may keep only
# those whose address names a version, or an upgrade would mix old modules with new ones.
STATIC_URL = "/static/"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "lobby.assets.VersionedStorage"},
}
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0
