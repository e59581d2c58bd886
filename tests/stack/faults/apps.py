import os
from dataclasses import replace

from django.apps import AppConfig

from lobby.contract import games


class ShortClocks(AppConfig):
    """Gives every clock one length, so that an outage need not take minutes to outlast it."""

    name = "tests.stack.faults"

    def ready(self):
        seconds = int(os.environ["FAULTS_CLOCK"])
        for game in games().values():
            clocks = [
                replace(each, choices=(seconds,), default=seconds) for each in game.info.clocks
            ]
            type(game).info = replace(game.info, clocks=tuple(clocks))
