"""A call for a thinking process, which imports no more than it needs."""

import os
import time


def until_it_exists(path):
    while not path.exists():
        time.sleep(0.02)
    return os.getpid()
