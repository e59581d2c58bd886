"""Starting, awaiting and ending the processes that tests need. All of them listen on loopback."""

import random
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 60  # seconds; only a failing test waits this long


def free_port():
    """Below the range of outgoing connections, so that it is still free after a restart."""
    while True:
        port = random.SystemRandom().randrange(12_000, 32_000)
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port


def wait_until(condition, what="the condition", seconds=PATIENCE, pause=0.05):
    """The first true value that `condition` gives."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}.")
        time.sleep(pause)
    return value


class Process:
    """A program that can be stopped, killed and started again. Its output goes to one file."""

    def __init__(self, command, log, stop_signal=signal.SIGTERM, **options):
        self.command = [str(part) for part in command]
        self.log = Path(log)
        self._stop_signal = stop_signal
        self._options = options
        self._popen = None
        self._started_at = 0  # in the log

    @property
    def pid(self):
        return self._popen.pid

    @property
    def running(self):
        return self._popen is not None and self._popen.poll() is None

    def output(self, since_start=False):
        written = self.log.read_bytes() if self.log.exists() else b""
        return written[self._started_at if since_start else 0 :].decode(errors="replace")

    def start(self):
        with self.log.open("ab") as log:
            self._started_at = log.tell()
            self._popen = subprocess.Popen(
                self.command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **self._options
            )

    def wait_for(self, condition):
        """Waits until the program is ready, and shows its output if it never is."""
        with suppress(TimeoutError):
            wait_until(lambda: not self.running or condition())
            if self.running:
                return
        self.kill()
        raise RuntimeError(f"{' '.join(self.command)} did not start:\n{self.output()[-4000:]}")

    def stop(self):
        """Asks it to end, and kills what is left of it. Returns its exit status."""
        family = self._family()
        if self.running:
            self._popen.send_signal(self._stop_signal)
            with suppress(subprocess.TimeoutExpired):
                self._popen.wait(10)
        self._kill(family)
        return self._popen and self._popen.returncode

    def kill(self):
        """kill -9, for it and its children."""
        self._kill(self._family())

    @contextmanager
    def frozen(self):
        """It and its children hang for as long as the block lasts."""
        with frozen(self._family()):
            yield

    def kill_children(self, command):
        """Returns whether there were any."""
        _kill_all(chosen := self.children(command))
        return bool(chosen)

    def children(self, command):
        """Those whose command line holds this text."""
        chosen = []
        for child in self._family()[1:]:
            with suppress(psutil.NoSuchProcess):
                if command in " ".join(child.cmdline()):
                    chosen.append(child)
        return chosen

    def _family(self):
        if self.running:
            with suppress(psutil.NoSuchProcess):
                parent = psutil.Process(self.pid)
                return [parent, *parent.children(recursive=True)]
        return []

    def _kill(self, family):
        _kill_all(family)
        if self._popen:
            self._popen.wait()


@contextmanager
def frozen(processes):
    """SIGSTOP, and SIGCONT afterwards."""
    try:
        _signal_all(processes, signal.SIGSTOP)
        yield
    finally:
        _signal_all(reversed(processes), signal.SIGCONT)


def _signal_all(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


def _kill_all(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    wait_until(lambda: all(map(_has_ended, processes)), "killed processes to end")


def _has_ended(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
