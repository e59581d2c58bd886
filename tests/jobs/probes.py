"""Jobs for a running site."""

import os
import time
from pathlib import Path

from lobby.jobs import queue


def queue_hanging_deliveries():
    for number in range(20):
        queue.enqueue("deliveries", "tests.jobs.probes.hang", number)


def hang(number):
    Path(os.environ["HANGING"], str(number)).touch()
    time.sleep(120)
