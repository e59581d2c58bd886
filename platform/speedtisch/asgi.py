import os
from functools import partial
from typing import Any

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "speedtisch.settings")
django.setup(set_prefix=False)

from lobby import assets  # noqa: E402
from lobby.live import feeds  # noqa: E402
from lobby.live.consumer import TableSocket  # noqa: E402
from lobby.live.page_socket import PageSocket  # noqa: E402
from lobby.server import startup  # noqa: E402
from lobby.server.page_handler import PageHandler  # noqa: E402

table_socket: Any = TableSocket.as_asgi()
page_socket: Any = PageSocket.as_asgi()
routes: list[Any] = [
    re_path(r"^ws/pages/$", page_socket),
    re_path(r"^ws/tables/(?P<table_id>[^/]+)/$", table_socket),
    re_path(r"", table_socket, {"table_id": ""}),
]
http: Any = partial(assets.serve, otherwise=PageHandler())
router = ProtocolTypeRouter({"http": http, "websocket": URLRouter(routes)})


async def application(scope: Any, receive: Any, send: Any) -> None:
    scope[feeds.SCOPE_KEY] = startup.ensure_started().feeds
    await router(scope, receive, send)
