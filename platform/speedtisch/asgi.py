import os
from functools import partial
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application
from django.urls import re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "speedtisch.settings")
pages = get_asgi_application()

from lobby import assets  # noqa: E402
from lobby.live import startup  # noqa: E402
from lobby.live.consumer import TableSocket  # noqa: E402

table_socket: Any = TableSocket.as_asgi()
routes: list[Any] = [
    re_path(r"^ws/tables/(?P<table_id>[^/]+)/$", table_socket),
    re_path(r"", table_socket, {"table_id": ""}),
]
http: Any = partial(assets.serve, otherwise=pages)
router = ProtocolTypeRouter({"http": http, "websocket": URLRouter(routes)})


async def application(scope: Any, receive: Any, send: Any) -> None:
    startup.ensure_started()
    await router(scope, receive, send)
