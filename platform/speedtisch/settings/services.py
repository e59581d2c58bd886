"""Database, Redis and the log: embedded with nothing set, production with two addresses."""

from typing import Any

from .environment import DATA_DIR, address, choice, env, require_postgresql_driver

REDIS_URL: str = address("REDIS_URL", "redis", "rediss", "unix")
DATABASE_THREADS: int = env.int("SPEEDTISCH_DATABASE_THREADS", 6)

DATABASES: dict[str, dict[str, Any]]
if address("DATABASE_URL", "postgres", "postgresql"):
    require_postgresql_driver()
    DATABASES = {"default": env.db("DATABASE_URL")}
    # The threads that serve sockets and the sweep keep their connections; pages share the rest.
    DATABASES["default"].setdefault("OPTIONS", {}).setdefault("connect_timeout", 3)
    DATABASES["default"]["OPTIONS"].update(
        pool={
            "min_size": 1,
            "max_size": DATABASE_THREADS + env.int("SPEEDTISCH_PAGE_CONNECTIONS", 12),
            "timeout": 3,
            # The pool backs off while it cannot connect; giving up early makes it start afresh.
            "reconnect_timeout": 1,
        },
    )
    DATABASES["default"]["CONN_HEALTH_CHECKS"] = True
else:
    DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_DIR / "speedtisch.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
                # Without fullfsync, macOS leaves a commit in the disk's cache.
                # The server makes checkpoints on a thread of its own, long before 4,000 pages.
                "init_command": (
                    "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;"
                    " PRAGMA wal_autocheckpoint=4000"
                ),
            },
        }
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# A connection may have gone silent while it was idle, so a command tries a new one once.
REDIS_TIMEOUTS: dict[str, Any] = {
    "socket_connect_timeout": 1,
    "socket_timeout": 1,
    "retry_on_timeout": True,
}
CHANNEL_LAYERS: dict[str, dict[str, Any]] = {}
CACHES: dict[str, dict[str, Any]]
RQ_QUEUES: dict[str, dict[str, Any]] = {}
if REDIS_URL:
    # The core layer drops idle consumers with redis-py 8, and costs more than pub/sub.
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {
                "hosts": [{"address": REDIS_URL, **REDIS_TIMEOUTS}],
                "prefix": "speedtisch",
            },
        }
    }
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.redis.RedisCache",
            "LOCATION": REDIS_URL,
            "OPTIONS": REDIS_TIMEOUTS,
        }
    }
    RQ_QUEUES = {
        name: {"URL": REDIS_URL, "SERIALIZER": "rq.serializers.JSONSerializer"}
        for name in (
            "timeouts",
            "moves",
            "thoughts",
            "reviews",
            "scheduled",
            "deliveries",
            "puzzles",
        )
    }
else:
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
            "OPTIONS": {"MAX_ENTRIES": 20_000},
        }
    }
RQ_SHOW_ADMIN_LINK = bool(REDIS_URL)

_log_level = choice("SPEEDTISCH_LOG_LEVEL", "warning", "error", "info", "debug")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": _log_level.upper()},
    "loggers": {
        "django": {"handlers": []},
        "django.request": {"level": "ERROR"},
        # These repeat a traceback every second while Redis is down, of which the site warns once.
        "channels_redis": {"level": "CRITICAL"},
    },
}

# `lobby.contract.cores` reads these itself, since a thinking process has no settings.
choice("SPEEDTISCH_MASTER", "on", "off")
env.str("SPEEDTISCH_CACHE", "")
