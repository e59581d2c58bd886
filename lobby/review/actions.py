"""A review of your moves, in jobs so short that no game waits behind one."""

import time
from dataclasses import asdict
from functools import partial
from random import Random

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _

from lobby import clock, limits
from lobby.contract import Json
from lobby.errors import Conflict
from lobby.jobs import queue, thinking_tasks
from lobby.jobs.thinking import Rank, Thought
from lobby.review.models import Review
from lobby.tables.core import access
from lobby.tables.models import Table
from lobby.tables.reading import history

MARKED = 3
JOB_SECONDS = 0.25
LOST_AFTER = 20


def replayable(table_id: str, user_id: int | None) -> Table:
    """A game that has ended, if this person may see it."""
    table = access.watchable(table_id, user_id)
    if not table.is_over or not table.state:
        raise Conflict("not_over", _("Only a game that has ended can be replayed."))
    return table


def reviewable(table_id: str, user_id: int) -> tuple[Table, int]:
    """The table and this person's seat, if the computer may tell them what was better."""
    table = replayable(table_id, user_id)
    seat = access.seat_index(table, user_id)
    if table.is_sealed:
        raise access.sealed(table, _("A daily deal can be reviewed once it has closed."))
    if table.kind.at_one_device:
        raise Conflict("no_review", _("A game at one device has only its replay."))
    return table, seat


def request(table_id: str, user_id: int) -> Json:
    """Starts the review, unless it has been started. Answers as `progress` does."""
    table, seat = reviewable(table_id, user_id)
    if not table.rules.has_review:
        raise Conflict("no_review", _("This game has no review."))
    review = table.reviews.filter(seat=seat).first()
    if review is None:
        limits.spend(f"review {user_id}", settings.REVIEWS_PER_MINUTE, seconds=60)
        defaults = {"total": len(_decisions(table, seat)), "due_at": clock.seconds() + LOST_AFTER}
        review = table.reviews.get_or_create(seat=seat, defaults=defaults)[0]
        transaction.on_commit(partial(_queue, review.pk, review.done))
    return _described(review)


def progress(table_id: str, user_id: int) -> Json | None:
    """None if no review was asked for. A marked move's `number` counts from 1."""
    table, seat = reviewable(table_id, user_id)
    review = table.reviews.filter(seat=seat).first()
    return None if review is None else _described(review)


def work(review_id: int, done: int) -> None:
    """The job: appraises the next few moves, and queues the rest."""
    unchanged = Review.objects.filter(pk=review_id, done=done)
    review = unchanged.select_related("table").first()
    if review is None:
        return
    game, until = review.table.rules, time.monotonic() + JOB_SECONDS
    for number, step in _decisions(review.table, review.seat)[done:]:
        assert step.row.move is not None
        before = game.dump(step.before)
        verdict = Thought(
            partial(thinking_tasks.appraise, game, before, step.row.move, Random(number)),
            f"A review of {game.info.slug}",
            Rank.REVIEW,
            is_slow=game.info.advice_level in game.info.slow_levels,
            keep_alive=lambda: unchanged.update(due_at=clock.seconds() + LOST_AFTER),
        ).answer()
        if verdict.loss > 0:
            review.costliest.append({"number": number, **asdict(verdict)})
        review.done += 1
        if time.monotonic() > until:
            break
    costliest = sorted(review.costliest, key=lambda mark: -mark["loss"])[:MARKED]
    due_at = clock.seconds() + LOST_AFTER if review.done < review.total else None
    if unchanged.update(done=review.done, costliest=costliest, due_at=due_at) and due_at:
        _queue(review.pk, review.done)


def resume_stalled() -> None:
    """Scheduled: queues again the reviews whose job was lost."""
    for review in Review.objects.filter(due_at__lte=clock.seconds()):
        Review.objects.filter(pk=review.pk, done=review.done).update(
            due_at=clock.seconds() + LOST_AFTER
        )
        _queue(review.pk, review.done)


def _decisions(table: Table, seat: int) -> list[tuple[int, history.Step]]:
    return [
        (number, step)
        for number, step in enumerate(history.steps(table))
        if step.row.seat == seat and step.row.cause == "person"
    ]


def _queue(review_id: int, done: int) -> None:
    queue.enqueue_once("reviews", "lobby.review.actions.work", review_id, done)


def _described(review: Review) -> Json:
    finished = review.done >= review.total
    return {
        "done": review.done,
        "total": review.total,
        "finished": finished,
        "marked": review.costliest if finished else [],
    }
