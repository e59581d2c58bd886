"""Runs actions at the same moment, each on a connection of its own."""

import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import connection

from lobby.errors import Refused

DONE = "done"


def race(*actions):
    """For each action, `DONE` or the code of its refusal. Any other exception fails the test."""
    gate = threading.Barrier(len(actions))

    def run(action):
        try:
            connection.ensure_connection()
            gate.wait(30)
            action()
        except Refused as refusal:
            return refusal.code
        finally:
            connection.close()
        return DONE

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, actions))
