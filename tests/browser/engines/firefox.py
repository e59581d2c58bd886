"""Firefox, driven by WebDriver BiDi. Debian has no geckodriver, which Selenium would need."""

import json
from itertools import count

from websockets.sync.client import connect

from scripts.tools import programs
from tests.browser.engines.engine import HEIGHT, WIDTH, Engine
from tests.support.processes import PATIENCE, free_port

PREFERENCES = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,  # no DNS over HTTPS
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtabpage.enabled": False,
    "intl.accept_languages": "en",
}


class Firefox(Engine):
    def _start(self, proxy_port):
        profile, port = self.folder / "profile", free_port()
        profile.mkdir()
        ports = {f"network.proxy.{kind}_port": proxy_port for kind in ("http", "ssl")}
        (profile / "user.js").write_text(
            "".join(
                f'user_pref("{name}", {json.dumps(value)});\n'
                for name, value in (PREFERENCES | ports).items()
            )
        )
        flags = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", port]
        process = self._spawn("firefox", [programs.find("Firefox"), *flags, "about:blank"])
        process.wait_for(lambda: "WebDriver BiDi listening" in process.output())
        address = f"ws://127.0.0.1:{port}/session"
        self._socket = self._stack.enter_context(connect(address, proxy=None, max_size=None))
        self._ids = count(1)
        self.command("session.new", capabilities={})
        self.tab = self.command("browsingContext.getTree")["contexts"][0]["context"]
        viewport = {"width": WIDTH, "height": HEIGHT}
        self.command("browsingContext.setViewport", context=self.tab, viewport=viewport)

    def command(self, method, **parameters):
        self._socket.send(
            json.dumps({"id": next(self._ids), "method": method, "params": parameters})
        )
        message = json.loads(self._socket.recv(PATIENCE))
        assert message["type"] == "success", message
        return message["result"]

    def _evaluate(self, expression):
        answer = self.command(
            "script.evaluate",
            expression=expression,
            target={"context": self.tab},
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer
        return answer["result"]["value"]

    def _perform(self, actions):
        self.command("input.performActions", context=self.tab, actions=actions)

    def goto(self, url):
        self.command("browsingContext.navigate", context=self.tab, url=url, wait="complete")
