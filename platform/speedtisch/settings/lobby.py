"""The lobby's amounts, times and limits. Times are in seconds."""

from .environment import DATA_DIR, choice, env

STARTING_TALER: int = env.int("SPEEDTISCH_STARTING_TALER", 500)
DAILY_BONUS: int = env.int("SPEEDTISCH_DAILY_BONUS", 50)
FIRST_WIN_TALER: int = env.int("SPEEDTISCH_FIRST_WIN_TALER", 25)
LESSON_TALER: int = env.int("SPEEDTISCH_LESSON_TALER", 10)
PUZZLE_TALER: int = env.int("SPEEDTISCH_PUZZLE_TALER", 5)
DAILY_DEAL_TALER: int = env.int("SPEEDTISCH_DAILY_DEAL_TALER", 10)
STAKES: list[int] = env.list("SPEEDTISCH_STAKES", cast=int, default=[0, 10, 25, 50, 100, 250])
LEAVER_PENALTY: int = env.int("SPEEDTISCH_LEAVER_PENALTY", 10)
UNDER_WAY_MOVES: int = env.int("SPEEDTISCH_UNDER_WAY_MOVES", 10)

BANK_MINUTES: list[int] = env.list("SPEEDTISCH_BANK_MINUTES", cast=int, default=[3, 5, 10, 15, 20])
BANK_INCREMENTS: list[int] = env.list("SPEEDTISCH_BANK_INCREMENTS", cast=int, default=[0, 5, 10])
GRACE: int = env.int("SPEEDTISCH_GRACE", 10)
TIMEOUTS_UNTIL_IDLE: int = env.int("SPEEDTISCH_TIMEOUTS_UNTIL_IDLE", 3)
LONG_ABSENCE: int = env.int("SPEEDTISCH_LONG_ABSENCE", 5 * 60)
HOST_ABSENCE: int = env.int("SPEEDTISCH_HOST_ABSENCE", 2 * 60)
LISTED_WAIT: int = env.int("SPEEDTISCH_LISTED_WAIT", 15 * 60)
UNLISTED_WAIT: int = env.int("SPEEDTISCH_UNLISTED_WAIT", 86_400)
DESERTED_ABORT: int = env.int("SPEEDTISCH_DESERTED_ABORT", 86_400)
UNCLOCKED_MOVE: int = env.int("SPEEDTISCH_UNCLOCKED_MOVE", 7 * 86_400)
IDLE_CLOSE: int = env.int("SPEEDTISCH_IDLE_CLOSE", 30 * 86_400)
DAILY_OVERTIME: int = env.int("SPEEDTISCH_DAILY_OVERTIME", 2 * 3600)
API_PRESENCE = 60

SLOW_DAYS: list[int] = env.list("SPEEDTISCH_SLOW_DAYS", cast=int, default=[1, 3, 7])
SLOW_WAIT: int = env.int("SPEEDTISCH_SLOW_WAIT", 14 * 86_400)
MISSES_UNTIL_LEAVING: int = env.int("SPEEDTISCH_MISSES_UNTIL_LEAVING", 2)
YOUR_TURN_AFTER: int = env.int("SPEEDTISCH_YOUR_TURN_AFTER", 2 * 60)
REMINDER_SHARE: float = env.float("SPEEDTISCH_REMINDER_SHARE", 0.25)  # of the time, still left

MAX_TOURNAMENTS: int = env.int("SPEEDTISCH_MAX_TOURNAMENTS", 5)
MAX_ENTRY_FEE: int = env.int("SPEEDTISCH_MAX_ENTRY_FEE", 250)
FORFEIT_AFTER: int = env.int("SPEEDTISCH_FORFEIT_AFTER", 5 * 60)
CORRECTIONS_LAST: int = env.int("SPEEDTISCH_CORRECTIONS_LAST", 86_400)
TOURNAMENT_IDLE: int = env.int("SPEEDTISCH_TOURNAMENT_IDLE", 30 * 86_400)
CHAMPIONSHIP_GAME = "borgo"

RATE_LIMITS: bool = choice("SPEEDTISCH_RATE_LIMITS", "on", "off") == "on"
MAX_TABLES: int = env.int("SPEEDTISCH_MAX_TABLES", 10)
MAX_SLOW_TABLES: int = env.int("SPEEDTISCH_MAX_SLOW_TABLES", 30)
MAX_SOCKETS: int = env.int("SPEEDTISCH_MAX_SOCKETS", 30)
MAX_MESSAGE_BYTES = DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024
MAX_NESTING = 16
MESSAGES_PER_SECOND: int = env.int("SPEEDTISCH_MESSAGES_PER_SECOND", 30)
API_REQUESTS_PER_SECOND: int = env.int("SPEEDTISCH_API_REQUESTS_PER_SECOND", 100)
CHAT_LENGTH = 500
CHAT_LINES_PER_TEN_SECONDS: int = env.int("SPEEDTISCH_CHAT_LINES_PER_TEN_SECONDS", 5)
ADVICE_PER_TEN_SECONDS: int = env.int("SPEEDTISCH_ADVICE_PER_TEN_SECONDS", 20)
REPORTS_PER_MINUTE: int = env.int("SPEEDTISCH_REPORTS_PER_MINUTE", 10)
REPLAYS_PER_MINUTE: int = env.int("SPEEDTISCH_REPLAYS_PER_MINUTE", 30)
PUZZLE_ANSWERS_PER_MINUTE: int = env.int("SPEEDTISCH_PUZZLE_ANSWERS_PER_MINUTE", 40)
REVIEWS_PER_MINUTE: int = env.int("SPEEDTISCH_REVIEWS_PER_MINUTE", 5)

PUZZLE_GAMES_A_DAY: int = env.int("SPEEDTISCH_PUZZLE_GAMES_A_DAY", 20)  # 0 turns the search off
ANALYSIS_LINES: int = env.int("SPEEDTISCH_ANALYSIS_LINES", 50)
ANALYSIS_MOVES: int = env.int("SPEEDTISCH_ANALYSIS_MOVES", 3000)
ANALYSES_PER_MINUTE: int = env.int("SPEEDTISCH_ANALYSES_PER_MINUTE", 60)
ANALYSIS_STEPS_PER_TEN_SECONDS: int = env.int("SPEEDTISCH_ANALYSIS_STEPS_PER_TEN_SECONDS", 60)
ANALYSIS_READ_BYTES = 500 * 1024  # a record or a tree, once it is unpacked
ANALYSIS_SAVED_BYTES = 200 * 1024

CLUB_CODE: str = env.str("SPEEDTISCH_CLUB_CODE", "")

# Where `speedtisch audit` notes the tables that it has found in order.
AUDIT_FINGERPRINTS = DATA_DIR / "audited-tables.txt"

# For tests: a factor on all showing times, and a file of seconds that are added to the clock.
SHOWING_FACTOR: float = env.float("SPEEDTISCH_SHOWING_FACTOR", 1.0)
CLOCK_FILE: str = env.str("SPEEDTISCH_CLOCK_FILE", "")

# Jobs that run every so many seconds, once across all processes.
SCHEDULE: dict[str, int] = {
    "leaderboards.upkeep.drop_past_boards": 600,
    "leaderboards.upkeep.fold_tallies": 60,
    "lobby.accounts.guests.clean_up": 3600,
    "lobby.daily.actions.rotate": 15,
    "lobby.inbox.delivery.queue_overdue": 10,
    "lobby.inbox.notices.remove_old": 3600,
    "lobby.mail.outbox.queue_due": 15,
    "lobby.puzzles.searching.wake": 600,
    "lobby.review.actions.resume_stalled": 10,
    "lobby.review.master_reviews.resume_stalled": 10,
    "lobby.tables.due.clean_up.drop_ownerless_tables": 3600,
    "lobby.tournaments.due.run": 3,
    "lobby.tournaments.duplicate.sealing.unseal_overdue": 30,
}

# URL names of the fragments that the end board shows; each takes `table_id`.
END_BOARD_PANELS: list[str] = [
    "ladder_end_panel",
    "lesson_end_panel",
    "score_panel",
    "daily_end_panel",
    "points_end_panel",
    "duel_end_panel",
    "challenge_end_panel",
]
