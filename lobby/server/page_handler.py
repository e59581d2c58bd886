"""Answers pages and the API with one hop to a thread that lives long.

Django's own handler starts a thread for each request, and goes back and forth between it and the
event loop for the signals, the middleware and the view. All of ours are synchronous.
"""

import asyncio
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, get_script_prefix
from django.http import FileResponse, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.urls import set_script_prefix

# They start as they are needed. Most are for requests that wait for the database.
MOST_THREADS = 64


class PageHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self.threads = ThreadPoolExecutor(MOST_THREADS, thread_name_prefix="page")
        # /healthz must answer even while all of those wait.
        self.health_threads = ThreadPoolExecutor(MOST_THREADS, thread_name_prefix="health")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        loop = asyncio.get_running_loop()
        threads = self.health_threads if scope["path"] == "/healthz" else self.threads
        response = await loop.run_in_executor(threads, self.respond, scope, body)
        if isinstance(response, FileResponse):
            await self.send_download(response, send)
        else:
            await self.send_response(response, send)

    async def send_download(self, response: FileResponse, send: Any) -> None:
        """Piece by piece. Each is read and compressed on a thread, so that no socket waits."""
        loop = asyncio.get_running_loop()

        async def read(pieces: Iterator[bytes]) -> AsyncIterator[bytes]:
            while (
                piece := await loop.run_in_executor(self.threads, next, pieces, None)
            ) is not None:
                yield piece

        response.streaming_content = read(iter(response))
        try:
            await self.send_response(response, send)
        finally:
            await loop.run_in_executor(self.threads, response.close)

    def respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        with body:
            set_script_prefix(get_script_prefix(scope))
            signals.request_started.send(sender=type(self), scope=scope)
            request, refusal = self.create_request(scope, body)
            response = refusal if request is None else self.get_response(request)
            assert response is not None
            if isinstance(response, FileResponse) and response.as_attachment:
                # What `close` would do, but the file has to stay open.
                signals.request_finished.send(sender=type(self))
                return response
            try:
                return _whole(response) if isinstance(response, StreamingHttpResponse) else response
            finally:
                response.close()  # This returns the thread's connection to the pool.


def _whole(stream: StreamingHttpResponse) -> HttpResponse:
    """Apart from downloads, only static files are streamed, and they are small."""
    whole = HttpResponse(stream.getvalue(), status=stream.status_code)
    whole.headers, whole.cookies = stream.headers, stream.cookies
    return whole
