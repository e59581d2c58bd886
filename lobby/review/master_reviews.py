"""The master's review of a whole game: asking for it, and the job that works it out in slices."""

from functools import partial
from itertools import accumulate, takewhile
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from lobby import clock, limits
from lobby.errors import Conflict, TooFast, Unavailable
from lobby.jobs import compiling, queue
from lobby.jobs.thinking import Rank, Thought
from lobby.review import thinking_tasks
from lobby.review.actions import LOST_AFTER, replayable
from lobby.review.models import MasterReview
from lobby.review.verdicts import Entry
from lobby.tables.core import access
from lobby.tables.models import Table

SLICE_SECONDS = 1.0
COMPILER_ASKED_EVERY = 2
MOST_FAILURES = 3
# Of one player, besides `REVIEWS_PER_MINUTE`. The first leaves most of a core to the others.
STARTS_PER_HOUR = 30
READS_PER_MINUTE = 240
MOST_UNDER_WAY = 20  # on the whole site


def is_offered(table: Table) -> bool:
    """For a game that has ended. One that is worked out opens even where the master has gone."""
    if table.is_sealed or not table.moves:
        return False
    finished = MasterReview.objects.filter(table=table, done__gte=F("total"))
    return table.rules.master is not None or finished.exists()


def reviewable(table_id: str, user_id: int) -> Table:
    table = replayable(table_id, user_id)
    if table.is_sealed:
        raise access.sealed(table, _("A daily deal can be reviewed once it has closed."))
    return table


def require_master(table: Table) -> None:
    if table.rules.master is None:
        raise Conflict("no_master", _("The master does not play this game on this site."))


def find(table: Table, user_id: int) -> MasterReview | None:
    """The review as it stands. One that is overdue is queued, so a reader never waits in vain."""
    limits.spend(f"review read {user_id}", READS_PER_MINUTE, seconds=60)
    _resume(MasterReview.objects.filter(table=table))
    return MasterReview.objects.filter(table=table).first()


def request(table: Table, user_id: int) -> MasterReview:
    """Starts the review, or one that has failed again. Any other is only returned."""
    review = find(table, user_id)
    if review and not review.has_failed:
        return review
    require_master(table)
    first = review.first if review else _moves_taken_over(table)
    if first >= table.moves:
        raise Conflict("no_moves", _("No move was made in this game, so it has no review."))
    if MasterReview.objects.filter(due_at__isnull=False).count() >= MOST_UNDER_WAY:
        message = _("The master has too many games to review. Try again in a few minutes.")
        raise Unavailable("computer_busy", message)
    limits.spend(f"review {user_id}", settings.REVIEWS_PER_MINUTE, seconds=60)
    _spend_hourly(user_id)
    lease = {"due_at": clock.seconds() + LOST_AFTER, "failures": 0}
    review, _is_new = MasterReview.objects.update_or_create(
        table=table,
        defaults=lease,
        create_defaults={**lease, "first": first, "total": table.moves - first + 2},
    )
    transaction.on_commit(partial(_queue, table.id, review.done))
    return review


def work(table_id: str, done: int) -> None:
    """The job: adds a slice, and queues the next behind those of other reviews."""
    unchanged = MasterReview.objects.filter(table_id=table_id, done=done, due_at__isnull=False)
    review = unchanged.select_related("table").first()
    if review is None:
        return
    if review.is_finished or review.table.rules.master is None:
        unchanged.update(due_at=None)
        return
    try:
        if not compiling.is_ready(review.table.rules):
            unchanged.update(is_compiling=True, due_at=clock.seconds() + COMPILER_ASKED_EVERY)
            return
        entries = [*review.entries, *_next_slice(review, unchanged)]
    except Unavailable:  # The compiler has failed, and has logged why.
        unchanged.update(is_compiling=False, due_at=None)
        return
    except Exception:
        unchanged.update(failures=F("failures") + 1)
        unchanged.filter(failures__gte=MOST_FAILURES).update(due_at=None)
        raise
    due_at = clock.seconds() + LOST_AFTER if len(entries) < review.total else None
    changes: dict[str, Any] = {"entries": entries, "done": len(entries), "due_at": due_at}
    if unchanged.update(**changes, is_compiling=False, failures=0) and due_at:
        _queue(table_id, len(entries))


def resume_stalled() -> None:
    """Scheduled: queues again the reviews whose job was lost, or that wait for the compiler."""
    _resume(MasterReview.objects.all())


def _resume(reviews: QuerySet[MasterReview]) -> None:
    overdue = reviews.filter(due_at__lte=clock.seconds())
    for table_id, done in list(overdue.values_list("table_id", "done")):
        if overdue.filter(table_id=table_id).update(due_at=clock.seconds() + LOST_AFTER):
            _queue(table_id, done)


def _next_slice(review: MasterReview, unchanged: QuerySet[MasterReview]) -> list[Entry]:
    table, game = review.table, review.table.rules
    rows = _played(table)
    log = [(move, draws) for move, draws, _cause, _at in rows]
    work = game, table.options, log, review.first, review.done, SLICE_SECONDS
    entries = Thought(
        partial(thinking_tasks.entries, *work),
        f"The master's review of {game.info.slug}",
        Rank.REVIEW,
        is_slow=True,
        keep_alive=lambda: unchanged.update(due_at=clock.seconds() + LOST_AFTER),
    ).answer()
    for entry in entries:
        if verdict := entry.verdict:
            is_a_person = table.seats[verdict.seat].computer is None
            verdict.by_stand_in = is_a_person and rows[entry.number][2] in ("timeout", "computer")
    return entries


def _played(table: Table) -> list[tuple[Any, list[str], str, float]]:
    """The move, draws, cause and time of the start and of each move."""
    rows = table.rows.order_by("seq").values_list("move", "draws", "cause", "at")
    return [row for row in rows if row[0] is not None or row[2] == "start"]


def _moves_taken_over(table: Table) -> int:
    """A table that began at a position logged the moves up to there together with its start."""
    if not table.kind.is_practice:
        return 0
    rows = _played(table)
    with_the_start = takewhile(lambda row: row[3] == rows[0][3], rows)
    drawn = accumulate(len(draws) for _move, draws, _cause, _at in with_the_start)
    return max(0, sum(count <= table.first_draw for count in drawn) - 1)


def _spend_hourly(user_id: int) -> None:
    try:
        limits.spend(f"reviews hourly {user_id}", STARTS_PER_HOUR, seconds=3600)
    except TooFast:
        message = _("You can have %(count)d games reviewed in an hour. Try again later.")
        raise TooFast("too_fast", message % {"count": STARTS_PER_HOUR}) from None


def _queue(table_id: str, done: int) -> None:
    queue.enqueue_once("reviews", "lobby.review.master_reviews.work", table_id, done)
