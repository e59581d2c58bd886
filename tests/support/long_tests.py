"""The long tests for which CI's 20 minutes have no room.

`scripts/test --full` runs them, and so does naming their file. Each is a word of a test's name, and
its parameters if it has any.
"""

# These tell another test's story again: on the other set-up, or another screen or game.
TWINS = {
    "browser/borgo/test_layout.py": [
        "fullest_table[desktop-light]",
        "fullest_table[landscape-dark]",
    ],
    "browser/borgo/test_whole_game.py": ["a_newcomer[production]", "by_keyboard", "by_touch"],
    "browser/floats/test_floats.py": [
        "floats[borgo-desktop]",
        "floats[borgo-phone]",
        "floats[orbit-landscape]",
        "floats[orbit-desktop]",
    ],
    "browser/orbit/test_whole_games.py": [
        "a_mission[Mouse-desktop]",
        "a_mission[Finger-phone]",
        "by_keyboard",
    ],
    "browser/puzzles/test_puzzles.py": ["of_the_day[borgo-Keyboard]", "of_the_day[orbit-Finger]"],
    "browser/site/test_access.py": ["a_busy_hall[orbit]"],
    "browser/table/test_evening.py": ["evening[borgo-production]", "evening[orbit-embedded]"],
    "browser/table/test_master.py": ["in_the_hall[orbit]"],
    "browser/together/test_one_device.py": [
        "speedborgo[embedded]",
        "speedorbit[production]",
        "speedorbit[embedded]",
    ],
    "browser/together/test_slow_game.py": ["a_challenge[production]"],
    "daily/test_processes.py": ["same_pile[production]"],
    "inbox/test_live_site.py": ["services_that_hang[embedded]", "services_that_hang[production]"],
    "jobs/test_queues.py": ["deliveries_that_hang[production]"],
    "jobs/test_slow_computers.py": ["nothing_waits[embedded]"],
    "live/test_silence.py": ["silence_is_noticed[production]"],
    "stack/test_backup.py": ["plays_on[production]"],
    "stack/test_fuzzing.py": ["nonsense[production]"],
    "stack/test_hangs.py": ["full_disk[production]"],
    "stack/test_metrics.py": ["whole_sites_figures[production]"],
    "stack/test_package.py": ["plays_the_master[git]"],
    "stack/test_stored_site.py": ["plays_on[0.1.0-production]", "plays_on[0.2.0-production]"],
    "tournaments/test_races.py": ["after_a_kill[production]"],
}
OTHERS = {
    "benchmarks/test_driver.py": ["load_driver"],
    "browser/analysis/test_board.py": ["draws_are_picked"],
    "browser/boards/test_boards.py": ["stays_open"],
    "browser/borgo/test_showing.py": ["real_tempo"],
    "browser/inbox/test_bell.py": ["the_bell"],
    "browser/lessons/test_first_game.py": [
        "by_hand[borgo-Finger]",
        "by_hand[borgo-Keyboard]",
        "by_hand[orbit-Finger]",
        "by_hand[orbit-Keyboard]",
    ],
    "browser/orbit/test_sounds.py": ["each_event"],
    "browser/orbit/test_tempo.py": ["a_mission"],
    "browser/puzzles/test_puzzles.py": ["a_lost_answer"],
    "browser/site/test_entrance.py": ["behind_a_proxy"],
    "browser/table/test_clocks.py": ["three_timeouts"],
    "browser/table/test_master.py": ["an_endgame", "being_compiled"],
    "browser/table/test_plain_http.py": ["login_socket"],
    "browser/together/test_duplicate.py": ["remote_duel"],
    "browser/tournaments/test_evening.py": ["an_organiser"],
    "browser/tournaments/test_season.py": ["round_robin"],
    "browser/tournaments/test_views.py": ["without_a_socket"],
    "daily/test_processes.py": ["same_pile[embedded]"],
    "jobs/test_slow_computers.py": ["nothing_waits[production]"],
    "live/test_peers.py": ["a_lone_process[production]"],
    "live/test_silence.py": ["pages_hear[production]"],
    "orbit/test_master_tuning.py": ["a_few_games"],
    "stack/test_hangs.py": [
        "stays_locked[production]",
        "swallowed[production]",
        "full_disk[embedded]",
    ],
    "stack/test_plugged_in_games.py": ["wheels_game"],
    "stack/test_proxy.py": ["over_https"],
    "tables/test_audit.py": ["several_processes"],
}
# CI runs every test of the database on SQLite, but on PostgreSQL only these and the races.
ALWAYS_ON_POSTGRESQL = ("tables/", "taler/", "tournaments/")


def is_long(item, production):
    path = item.nodeid.partition("::")[0].removeprefix("tests/")
    if production and not (path.startswith(ALWAYS_ON_POSTGRESQL) or "races" in path):
        return True
    name, _, parameters = item.name.partition("[")
    listed = (each.partition("[") for each in (*TWINS.get(path, ()), *OTHERS.get(path, ())))
    return any(word in name and given == parameters for word, _, given in listed)
