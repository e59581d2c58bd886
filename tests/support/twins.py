"""Long tests that tell another's story again: on the other set-up, or another screen or game.

With them, a run takes more than the 20 minutes that CI has. `scripts/test --full` runs them, and so
does naming their file. Each is a word of a test's name, and its parameters if it has any.
"""

TWINS = {
    "browser/borgo/test_layout.py": ["fullest_table[desktop-light]"],
    "browser/borgo/test_whole_game.py": ["a_newcomer[production]"],
    "browser/floats/test_floats.py": [
        "floats[borgo-desktop]",
        "floats[borgo-phone]",
        "floats[orbit-landscape]",
    ],
    "browser/orbit/test_whole_games.py": ["a_mission[Mouse-desktop]", "by_keyboard"],
    "browser/table/test_evening.py": ["evening[borgo-production]", "evening[orbit-embedded]"],
    "browser/together/test_one_device.py": [
        "speedborgo[embedded]",
        "speedorbit[production]",
        "speedorbit[embedded]",
    ],
    "browser/together/test_slow_game.py": ["a_challenge[production]"],
    "browser/tournaments/test_season.py": ["round_robin"],
    "daily/test_processes.py": ["same_pile[production]"],
    "inbox/test_live_site.py": ["services_that_hang[embedded]"],
    "jobs/test_queues.py": ["deliveries_that_hang[production]"],
    "jobs/test_slow_computers.py": ["nothing_waits[embedded]"],
    "live/test_silence.py": ["silence_is_noticed[production]"],
    "stack/test_backup.py": ["plays_on[production]"],
    "stack/test_fuzzing.py": ["nonsense[production]"],
    "stack/test_hangs.py": ["full_disk[production]"],
    "stack/test_metrics.py": ["whole_sites_figures[production]"],
    "stack/test_stored_site.py": ["plays_on[0.1.0-production]"],
    "tournaments/test_races.py": ["after_a_kill[production]"],
}
# These run on both databases, and their run on PostgreSQL is the twin.
TWINS_ON_POSTGRESQL = ("pages/", "accounts/test_limits.py")


def is_twin(item, production):
    path = item.nodeid.partition("::")[0].removeprefix("tests/")
    if production and path.startswith(TWINS_ON_POSTGRESQL):
        return True
    name, _, parameters = item.name.partition("[")
    listed = (twin.partition("[") for twin in TWINS.get(path, ()))
    return any(word in name and given == parameters for word, _, given in listed)
