"""The `speedtisch` command: Django's commands, and ours among them."""

import os
import sys
from importlib.metadata import version

OFFLINE = {"replay", "advise", "arena", "verify", "help"}

USAGE = """\
usage: speedtisch COMMAND [ARGUMENTS]

  serve    migrate, serve the site and print its address
  worker   run computer moves, timeouts and scheduled jobs (with REDIS_URL)
  token    print a new API token for an account
  audit    check the ledger, and that every table replays to its state
  replay   referee game records
  advise   recommend a move for each game record
  verify   recompute every draw of a finished game
  arena    play computers against each other

`speedtisch COMMAND --help` explains one. `speedtisch help` also lists Django's commands."""


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or arguments[0] in ("-h", "--help"):
        print(USAGE)
    elif arguments[0] in ("--version", "version"):
        print("speedtisch", version("speedtisch"))
    else:
        _run(arguments)


def _run(arguments: list[str]) -> None:
    # Processes that multiprocessing spawns inherit the environment, and so the same settings.
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "speedtisch.settings")
    if arguments[0] in OFFLINE or "--help" in arguments:
        # Given a key and a database, the settings have no reason to touch the data folder.
        os.environ.update(SPEEDTISCH_SECRET_KEY="unused", DATABASE_URL="sqlite://:memory:")
        os.environ.pop("REDIS_URL", None)

    from django.core.management import execute_from_command_line

    try:
        execute_from_command_line(["speedtisch", *arguments])
        sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would flush once more, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
