"""What the tests ask of a browser that Playwright cannot drive: Debian's Firefox and WebKit."""

import json
import socket
from abc import ABC, abstractmethod
from contextlib import ExitStack, contextmanager

from scripts.tools.programs import clean_environment
from tests.support.processes import Process, wait_until

WIDTH, HEIGHT = 1280, 800
SECONDS = 30
_DOWN = {"type": "pointerDown", "button": 0}
_UP = {"type": "pointerUp", "button": 0}

# The middle of the element, once it stands still and nothing covers it there.
_AIM = """(selector) => {
  const element = [...document.querySelectorAll(selector)].at(-1);
  if (!element) return null;
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const point = [Math.round(x + width / 2), Math.round(y + height / 2)];
  const isStill = `${point}` === window.lastAim;
  window.lastAim = `${point}`;
  return isStill && element.contains(document.elementFromPoint(...point)) ? point : null;
}"""


class Engine(ABC):
    """`with Firefox(folder) as browser` starts it and ends it."""

    def __init__(self, folder):
        self.folder = folder
        self._stack = ExitStack()

    def __enter__(self):
        with ExitStack() as self._stack:
            # All but loopback goes to this proxy, which never listens: no outside host is called.
            proxy = self._stack.enter_context(socket.socket())
            proxy.bind(("127.0.0.1", 0))
            self._start(proxy.getsockname()[1])
            self._stack = self._stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def _spawn(self, name, command, **variables):
        inherited = {
            key: value
            for key, value in clean_environment().items()
            if not key.lower().endswith("_proxy") and not key.startswith("XDG_")
        }
        environment = {**inherited, "HOME": str(self.folder), **variables}
        process = Process(command, self.folder / f"{name}.log", env=environment)
        self._stack.callback(process.stop)
        process.start()
        return process

    @abstractmethod
    def _start(self, proxy_port): ...

    @abstractmethod
    def _evaluate(self, expression):
        """The string that the expression, or its promise, gives."""

    @abstractmethod
    def _perform(self, actions): ...

    @abstractmethod
    def goto(self, url): ...

    def run(self, function, *arguments):
        call = f"({function})(...{json.dumps(arguments)})"
        return json.loads(self._evaluate(f"(async () => JSON.stringify(await {call} ?? null))()"))

    def has(self, selector):
        return self.run("(selector) => Boolean(document.querySelector(selector))", selector)

    def wait_for(self, selector):
        wait_until(lambda: self.has(selector), selector, SECONDS)

    def click(self, selector):
        """With the mouse, on the last element that matches."""
        self._use_mouse(self._aim(selector), _DOWN, _UP)

    @contextmanager
    def pressing(self, selector):
        """A click that lasts as long as the block."""
        self._use_mouse(self._aim(selector), _DOWN)
        yield
        self._use_mouse(_UP)

    def _aim(self, selector):
        x, y = wait_until(lambda: self.run(_AIM, selector), f"{selector} to be free", SECONDS)
        return {"type": "pointerMove", "x": x, "y": y}

    def _use_mouse(self, *steps):
        self._perform([{"type": "pointer", "id": "mouse", "actions": steps}])
