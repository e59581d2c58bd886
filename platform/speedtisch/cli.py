"""The `speedtisch` command: Django's commands, and ours among them."""

import gc
import os
import sys
import tempfile
from importlib.metadata import version

OFFLINE = {"replay", "advise", "analyse", "arena", "verify", "puzzles", "make_puzzles", "help"}

USAGE = """\
usage: speedtisch COMMAND [ARGUMENTS]

  serve    migrate, serve the site and print its address
  worker   run computer moves, timeouts and scheduled jobs (with REDIS_URL)
  token    print a new API token for an account
  audit    check the ledger, and that every table replays to its state
  backup   copy the embedded site into a new data folder
  replay   referee game records
  advise   recommend a move for each game record
  analyse  tell each game record's chances, losses and luck
  verify   recompute every draw of a finished game
  arena    play computers against each other
  puzzles  print the puzzles that ship with a game

  import_sqlite   move an embedded site to PostgreSQL
  make_puzzles    find the puzzles that a game ships
  prepare         compile the masters now, so that no player waits for it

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
    if arguments[0] == "serve" or arguments[0] in OFFLINE:
        # Nearly all that a start allocates stays. A running server paces the collector itself.
        gc.set_threshold(50_000, 20, 100)
    if arguments[0] in OFFLINE or "--help" in arguments:
        # These need no site, so they leave the real data folder and database alone.
        with tempfile.TemporaryDirectory() as nowhere:
            os.environ.update(SPEEDTISCH_DATA=nowhere, DATABASE_URL="", REDIS_URL="")
            _load_settings()
    elif not any(argument.startswith("--settings") for argument in arguments):
        _load_settings()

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


def _load_settings() -> None:
    """A wrong setting gets one line, and no traceback."""
    from django.conf import settings
    from django.core.exceptions import ImproperlyConfigured

    try:
        settings.INSTALLED_APPS  # noqa: B018
    except (ImproperlyConfigured, ValueError) as error:
        sys.exit(f"A setting is wrong: {error}.")
    except OSError as error:
        sys.exit(f"Cannot use the data folder: {error}. SPEEDTISCH_DATA names another.")
