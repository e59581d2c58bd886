"""WebKit, the engine of Safari, in WebKitGTK's MiniBrowser on a virtual screen."""

import re
from contextlib import suppress
from pathlib import Path

import httpx

from scripts.tools import programs
from tests.browser.engines.engine import HEIGHT, WIDTH, Engine
from tests.support.processes import PATIENCE, free_port


class WebKit(Engine):
    def _start(self, proxy_port):
        size = f"{WIDTH + 200}x{HEIGHT + 200}x24"
        flags = ["-displayfd", 1, "-nolisten", "tcp", "-screen", 0, size]
        screen = self._spawn("screen", [programs.find("Xvfb"), *flags])
        screen.wait_for(lambda: re.search(r"^\d+\n", screen.output(), re.MULTILINE))
        self.display = ":" + re.findall(r"^\d+$", screen.output(), re.MULTILINE)[0]

        port = free_port()
        self._driver = self._spawn(
            "webkit",
            [programs.find("WebKit"), f"--port={port}", "--host=127.0.0.1"],
            DISPLAY=self.display,
            WEBKIT_DISABLE_COMPOSITING_MODE="1",
            DBUS_SESSION_BUS_ADDRESS="disabled:",
            NO_AT_BRIDGE="1",
        )
        self._http = self._stack.enter_context(
            httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False)
        )
        self._driver.wait_for(self._answers)

        proxy = f"127.0.0.1:{proxy_port}"
        capabilities = {
            "webkitgtk:browserOptions": {
                "binary": str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))),
                "args": ["--automation"],
            },
            "proxy": {
                "proxyType": "manual",
                "httpProxy": proxy,
                "sslProxy": proxy,
                "noProxy": ["127.0.0.1"],
            },
        }
        self._session = "/session"
        session = self.command("", capabilities={"alwaysMatch": capabilities})
        self._session += f"/{session['sessionId']}"
        self.command("/window/rect", width=WIDTH, height=HEIGHT)

    def _answers(self):
        with suppress(httpx.TransportError):
            return self._http.get("/status").is_success
        return False

    def command(self, path, **parameters):
        response = self._http.post(self._session + path, json=parameters)
        assert response.is_success, f"{response.text}\n{self._driver.output()[-2000:]}"
        return response.json()["value"]

    def _evaluate(self, expression):
        return self.command("/execute/sync", script=f"return {expression}", args=[])

    def _perform(self, actions):
        self.command("/actions", actions=actions)

    def goto(self, url):
        self.command("/url", url=url)
