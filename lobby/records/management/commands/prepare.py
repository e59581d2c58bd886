from typing import Any

from django.core.management.base import CommandError

from lobby.contract import cores, games
from lobby.records import masters
from lobby.records.answering import OfflineCommand


class Command(OfflineCommand):
    help = "Compiles the masters now, so that no player waits for it."

    def handle(self, *args: Any, **options: Any) -> None:
        if not cores.can_compile():
            raise CommandError(f"There is nothing to compile: {masters.why_absent()}.")
        for game in games().values():
            masters.prepare(game)
        self.stdout.write(f"The masters are ready, in {cores.cache_folder()}.")
